<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="confetti">
    <emitter name="paper">
      <life seconds="2.4..3.6"/>
      <launch angle="55..125"/>
      <speed start="350..1150"/>
      <size start="9..14"/>
      <height separate="true" start="6..10" over_life="0 1 0; 0.08 0.1 0; 0.16 1 0; 0.26 0.1 0; 0.36 1 0; 0.46 0.1 0; 0.56 1 0; 0.66 0.1 0; 0.76 1 0; 0.88 0.1 0; 1 1 0"/>
      <rotation start="-180..180" spin="-360..360"/>
      <color opacity="0 1; 0.85 1; 1 0" palette="0 #ff4664; 0.2 #ff4664; 0.2 #ffc832; 0.4 #ffc832; 0.4 #3cdc8c; 0.6 #3cdc8c; 0.6 #3caaff; 0.8 #3caaff; 0.8 #c878ff"/>
      <sprite image="atlas.png" rect="180 724 8 8"/>
      <forces gravity="0 330" drag="2.4..3.4"/>
      <noise strength="45" scale="70"/>
      <burst count="110" times="2" interval="0.08"/>
    </emitter>
    <emitter name="streamers">
      <life seconds="2..2.8"/>
      <launch angle="60..120"/>
      <speed start="600..1100"/>
      <size start="4"/>
      <color opacity="0 1; 0.8 1; 1 0" palette="0 #ff4664; 0.5 #ffc832; 1 #3caaff"/>
      <sprite image="atlas.png" rect="180 724 8 8" visible="false"/>
      <forces gravity="0 330" drag="2.8"/>
      <noise strength="80" scale="26" churn="1"/>
      <trail kind="ribbon" length="0.45" points="28" taper="0 1; 1 0.4"/>
      <burst count="9"/>
    </emitter>
  </effect>

  <effect name="coin_shower">
    <emitter name="coins">
      <timing duration="0.9"/>
      <emission rate="36"/>
      <life seconds="2..2.5"/>
      <launch angle="68..112"/>
      <speed start="380..620"/>
      <size start="34..42" over_life="0 0.4; 0.05 1; 0.9 1; 1 0"/>
      <sprite image="atlas.png" rect="576 640 384 64"/>
      <flipbook columns="6" play="loop" fps="16" random_start="true"/>
      <forces gravity="0 1200"/>
      <collision response="bounce" bounce="0.45" friction="0.3" radius="15"/>
      <spawn emitter="glints" on="life" rate="1.5"/>
    </emitter>
    <emitter name="glints">
      <life seconds="0.3"/>
      <shape kind="circle" radius="12"/>
      <size start="36..60" over_life="0 0; 0.3 1; 1 0"/>
      <color over_life="0 #fff5c8"/>
      <sprite image="atlas.png" rect="384 0 128 128" blend="add"/>
    </emitter>
    <collider position="0 90" length="1200"/>
  </effect>

  <effect name="star_pickup">
    <emitter name="halo">
      <life seconds="0.45"/>
      <size start="280" over_life="0 0.2 2.5; 1 1 0"/>
      <color over_life="0 #fff0b4; 1 #ffb43200"/>
      <sprite image="atlas.png" rect="512 0 128 128" blend="add"/>
      <burst count="1"/>
    </emitter>
    <emitter name="shine">
      <life seconds="0.5"/>
      <size start="340" over_life="0 0.4; 0.2 1; 1 0.6"/>
      <rotation spin="70"/>
      <color over_life="0 #ffe696; 1 #ffaa2800"/>
      <sprite image="atlas.png" rect="256 256 256 256" blend="add"/>
      <burst count="1"/>
    </emitter>
    <emitter name="stars">
      <life seconds="0.7..0.85"/>
      <launch angle="90..450" directions="8"/>
      <speed start="520"/>
      <size start="46" over_life="0 0.3 5; 0.25 1 0; 1 0 -3"/>
      <rotation spin="260"/>
      <color over_life="0 #fffadc; 0.4 #ffd23c; 1 #ff9628"/>
      <sprite image="atlas.png" rect="384 640 64 64"/>
      <forces drag="4"/>
      <burst count="8"/>
      <spawn emitter="dust" on="life" rate="22"/>
    </emitter>
    <emitter name="dust">
      <life seconds="0.3..0.6"/>
      <speed start="0..30"/>
      <size start="6..11" end="0"/>
      <color over_life="0 #ffe696"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 80"/>
    </emitter>
  </effect>

  <effect name="hearts" prewarm="2">
    <emitter name="hearts">
      <emission rate="7"/>
      <life seconds="1.8..2.6"/>
      <shape kind="line" length="50"/>
      <launch angle="70..110"/>
      <speed start="80..130"/>
      <size start="30..62" over_life="0 0 9; 0.14 1.1 0; 0.25 1 0; 1 0.8"/>
      <rotation start="-14..14" over_life="0 -10 0; 0.33 10 0; 0.66 -10 0; 1 10 0"/>
      <color opacity="0 1; 0.7 1; 1 0" palette="0 #ff3c64; 1 #ff96c8"/>
      <sprite image="atlas.png" rect="896 0 128 128"/>
      <noise strength="28" scale="80"/>
    </emitter>
  </effect>

  <!-- Born on the pixels of a sprite. -->
  <effect name="sparkling_heart" prewarm="1.5">
    <emitter name="body">
      <emission rate="620"/>
      <life seconds="0.8..1.4"/>
      <shape kind="image" size="300 300" image="atlas.png" rect="896 0 128 128"/>
      <speed start="0..7"/>
      <size start="7..17"/>
      <color opacity="0 0; 0.3 0.8; 1 0" palette="0 #ff2850; 1 #ff78c8"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
    <emitter name="outline">
      <emission rate="420"/>
      <life seconds="0.5..1"/>
      <shape kind="image" size="300 300" image="atlas.png" rect="896 0 128 128" edge="true"/>
      <launch aim="outward"/>
      <speed start="0..16"/>
      <size start="7..13" end="3"/>
      <color over_life="0 #ffdcf000; 0.2 #ffb4d2; 1 #ff467800"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
    </emitter>
    <emitter name="glints">
      <emission rate="9"/>
      <life seconds="0.6"/>
      <shape kind="image" size="300 300" image="atlas.png" rect="896 0 128 128"/>
      <size start="40..70" over_life="0 0; 0.4 1; 1 0"/>
      <sprite image="atlas.png" rect="384 0 128 128" blend="add"/>
    </emitter>
  </effect>
</mote>
