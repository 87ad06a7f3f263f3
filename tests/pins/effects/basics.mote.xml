<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="fire">
    <emitter name="fire">
      <emission rate="130"/>
      <life seconds="0.9..1.5"/>
      <shape kind="ellipse" size="80 16"/>
      <launch angle="80..100"/>
      <speed start="80..160" end="240..340"/>
      <size start="110..160" end="35..70" over_life="0 0.5 4; 0.2 1 0"/>
      <rotation start="-180..180" spin="-110..110"/>
      <color over_life="0 #ffb45000; 0.12 #ff96326e; 0.42 #ff5f1496; 0.78 #d22d0878; 1 #50100800"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <noise strength="45" scale="70" churn="0.6" scroll="0 -120" over_life="0 0.2; 1 1.6"/>
    </emitter>
  </effect>

  <effect name="fire_purple">
    <emitter name="fire_purple">
      <emission rate="130"/>
      <life seconds="0.9..1.5"/>
      <shape kind="ellipse" size="80 16"/>
      <launch angle="80..100"/>
      <speed start="80..160" end="240..340"/>
      <size start="110..160" end="35..70" over_life="0 0.5 4; 0.2 1 0"/>
      <rotation start="-180..180" spin="-110..110"/>
      <color over_life="0 #ff78c800; 0.12 #c846dc5a; 0.42 #822dff8c; 0.78 #4614dc82; 1 #140a6400"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <noise strength="60" scale="70" churn="0.6" scroll="0 -120" over_life="0 0.2; 1 1.6"/>
    </emitter>
  </effect>

  <effect name="flame">
    <emitter name="flame">
      <emission rate="110"/>
      <life seconds="0.55..0.85"/>
      <shape kind="ellipse" size="36 8"/>
      <launch angle="84..96"/>
      <speed start="40..80" end="260..340"/>
      <size start="90..130" end="25..50" over_life="0 0.3 5; 0.25 1 0"/>
      <rotation start="-10..10"/>
      <color over_life="0 #3c64ff00; 0.07 #3c5aff50; 0.25 #ff8c2846; 0.6 #ff501464; 1 #b4140000"/>
      <sprite image="atlas.png" rect="256 0 128 128" blend="add" flip_x="random"/>
      <noise strength="35" scale="80" churn="1" scroll="0 -200" over_life="0 0; 1 2"/>
    </emitter>
  </effect>

  <effect name="smoke">
    <emitter name="smoke">
      <emission rate="26"/>
      <life seconds="2.8..4"/>
      <shape kind="circle" radius="10"/>
      <launch angle="80..100"/>
      <speed start="80..120" end="45..70"/>
      <size start="36..56" end="170..240"/>
      <rotation start="-40..40" spin="-22..22"/>
      <color over_life="0 #c8ccd400; 0.08 #b4b8c0a0; 0.5 #82868e60; 1 #5a5e6600"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="9 0"/>
      <noise strength="22" scale="120" scroll="0 -40"/>
    </emitter>
  </effect>

  <effect name="pixel_smoke">
    <emitter name="pixel_smoke">
      <emission rate="16"/>
      <life seconds="1.2..1.8"/>
      <shape kind="line" length="8"/>
      <launch angle="65..100"/>
      <speed start="24..40" end="14..24"/>
      <size start="100" mode="percent"/>
      <color over_life="0 #ffb450; 0.18 #ffb450; 0.18 #c8bec8; 0.55 #c8bec8; 0.55 #7a748c"/>
      <sprite image="atlas.png" rect="0 720 80 16" filter="nearest" snap="true"/>
      <flipbook columns="5"/>
      <forces gravity="8 0"/>
    </emitter>
  </effect>

  <effect name="burst">
    <emitter name="burst">
      <life seconds="0.7..1.4"/>
      <speed start="120..760"/>
      <size start="10..40" end="4"/>
      <rotation start="-180..180" spin="-160..160"/>
      <color over_life="0 #ffb45a78; 0.25 #ffaa3c; 0.7 #ff4614dc; 1 #a0140000"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces drag="3"/>
      <burst count="220"/>
    </emitter>
  </effect>

  <effect name="wave_1">
    <emitter name="wave_1">
      <life seconds="0.8"/>
      <size start="520" over_life="0 0.03 2.8; 1 1 0"/>
      <rotation start="-180..180"/>
      <color over_life="0 #ffe6b4; 0.3 #ff9632e6; 1 #ff3c0a00"/>
      <sprite image="atlas.png" rect="0 256 256 256" blend="add"/>
      <burst count="1" times="3" interval="0.09"/>
    </emitter>
  </effect>

  <effect name="wave_2">
    <emitter name="wave_2">
      <life seconds="1.8"/>
      <size start="640" over_life="0 0 1.8; 1 1 0.3"/>
      <color over_life="0 #e6ffff; 0.35 #50beffd2; 1 #2846ff00"/>
      <sprite image="atlas.png" rect="512 0 128 128" blend="add"/>
      <burst count="1" times="4" interval="0.22"/>
    </emitter>
  </effect>

  <effect name="bubbles">
    <emitter name="bubbles">
      <emission rate="14"/>
      <life seconds="2.4..4"/>
      <shape kind="line" length="70"/>
      <launch angle="75..105"/>
      <speed start="40..80" end="110..160"/>
      <size start="14..58" over_life="0 0.2 6; 0.2 0.9 0.3; 0.97 1 0; 1 1.25"/>
      <color opacity="0 0; 0.08 0.9; 0.96 0.8; 1 0" palette="0 #78c8ff; 0.6 #a0ffe6; 1 #d2b4ff"/>
      <sprite image="atlas.png" rect="640 0 128 128" blend="add"/>
      <noise strength="28" scale="60" churn="0.5"/>
    </emitter>
  </effect>

  <effect name="spark">
    <emitter name="spark">
      <emission rate="240"/>
      <life seconds="0.35..0.95"/>
      <speed start="140..520"/>
      <size start="8..16" end="4" stretch="0.09"/>
      <height separate="true" start="6..11" end="3"/>
      <rotation face="travel"/>
      <color over_life="0 #fffadc; 0.3 #ffc850; 0.75 #ff5a14; 1 #c81e0000"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add" pivot="0.85 0.5"/>
      <forces gravity="0 260" drag="1.6"/>
    </emitter>
  </effect>
</mote>
