<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="explosion">
    <emitter name="smoke">
      <timing delay="0.08"/>
      <life seconds="1.4..2.4"/>
      <shape kind="circle" radius="40"/>
      <launch aim="outward" spread="40"/>
      <speed start="60..380"/>
      <size start="130..210" over_life="0 0.4 3; 0.35 0.9 0.4; 1 1.1"/>
      <rotation start="-50..50" spin="-25..25"/>
      <color over_life="0 #ff8c3c00; 0.08 #b45a28c8; 0.3 #4b4340c8; 1 #32323500"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -90" drag="3.2"/>
      <burst count="26"/>
    </emitter>
    <emitter name="debris">
      <life seconds="0.9..1.6"/>
      <launch angle="10..170"/>
      <speed start="260..620"/>
      <size start="9..22" over_life="0 1; 0.8 1; 1 0"/>
      <rotation spin="-600..600"/>
      <color over_life="0 #ffd28c; 0.3 #b45a32; 0.6 #5a4e48"/>
      <sprite image="atlas.png" rect="0 640 256 64"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 760" drag="0.7"/>
      <burst count="18"/>
    </emitter>
    <emitter name="fire">
      <life seconds="0.35..0.8"/>
      <shape kind="circle" radius="20"/>
      <launch aim="outward" spread="30"/>
      <speed start="60..620"/>
      <size start="130..210" over_life="0 0.4 4; 0.3 1 0"/>
      <rotation start="-180..180" spin="-90..90"/>
      <color over_life="0 #fff0be; 0.2 #ffb446; 0.55 #ff5a14c8; 1 #64100000"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -150" drag="5.5"/>
      <burst count="48"/>
    </emitter>
    <emitter name="sparks">
      <life seconds="0.4..1.1"/>
      <speed start="400..1200"/>
      <size start="6" stretch="0.06"/>
      <height separate="true" start="5..9"/>
      <rotation face="travel"/>
      <color over_life="0 #fff5d2; 0.5 #ffa032; 1 #ff3c0a00"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add"/>
      <forces gravity="0 300" drag="3.4"/>
      <burst count="60"/>
    </emitter>
    <emitter name="shock_wave">
      <life seconds="0.45"/>
      <size start="640" over_life="0 0.08 2.6; 1 1 0.1"/>
      <color over_life="0 #ffe6c8c8; 1 #ff965000"/>
      <sprite image="atlas.png" rect="0 256 256 256" blend="add"/>
      <burst count="1"/>
    </emitter>
    <emitter name="flash">
      <life seconds="0.16"/>
      <size start="520..640" end="700"/>
      <rotation start="-180..180"/>
      <color over_life="0 #fffae6; 1 #ffaa4600"/>
      <sprite image="atlas.png" rect="256 256 256 256" blend="add"/>
      <burst count="2"/>
    </emitter>
  </effect>

  <effect name="implosion">
    <emitter name="streaks">
      <timing duration="0.9"/>
      <emission rate="260" over_time="0 0.3; 1 1.6"/>
      <life seconds="0.9"/>
      <shape kind="ring" radius="280" inner_radius="180"/>
      <launch aim="inward"/>
      <speed start="20..80"/>
      <size start="6" stretch="0.09"/>
      <height separate="true" start="5..9"/>
      <rotation face="travel"/>
      <color over_life="0 #5a46ff00; 0.3 #8c78ffd2; 0.7 #dcf0ff"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add"/>
    </emitter>
    <emitter name="collapse">
      <life seconds="0.7"/>
      <size start="620" over_life="0 1 -0.3; 1 0 -2.2"/>
      <rotation start="-180..180"/>
      <color over_life="0 #5a46ff00; 0.6 #8c78ff8c; 1 #e6f0ff"/>
      <sprite image="atlas.png" rect="0 256 256 256" blend="add"/>
      <forces groups="none"/>
      <burst count="1" times="3" interval="0.35"/>
    </emitter>
    <emitter name="core">
      <life seconds="1.45"/>
      <size start="260" over_life="0 0.1 0; 0.85 1 0; 1 0.1"/>
      <color over_life="0 #785aff50; 0.8 #c8c8ff; 1 #ffffff"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
      <forces groups="none"/>
      <burst count="2"/>
    </emitter>
    <emitter name="snap">
      <timing delay="1.42"/>
      <life seconds="0.35"/>
      <size start="620" over_life="0 0.5 3; 1 1 0"/>
      <rotation start="-180..180"/>
      <color over_life="0 #ffffff; 1 #6450ff00"/>
      <sprite image="atlas.png" rect="256 256 256 256" blend="add"/>
      <forces groups="none"/>
      <burst count="2"/>
    </emitter>
    <attractor strength="1700" kill_radius="14"/>
  </effect>

  <effect name="fireworks" prewarm="1.4">
    <emitter name="rocket" offset="0 220">
      <emission rate="1.3"/>
      <life seconds="1..1.25"/>
      <shape kind="line" length="160"/>
      <launch angle="76..104"/>
      <speed start="480..570"/>
      <size start="12"/>
      <color palette="0 #ff5a50; 0.25 #ffc846; 0.5 #5aff8c; 0.75 #50b4ff; 1 #f064ff"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 380"/>
      <spawn emitter="tail" on="life" rate="70" inherit_velocity="0.1"/>
      <spawn emitter="stars" count="90..120" inherit_velocity="0.2" inherit_color="true"/>
      <spawn emitter="flash" inherit_color="true"/>
    </emitter>
    <emitter name="tail">
      <life seconds="0.25..0.6"/>
      <speed start="0..22"/>
      <size start="5..8" end="2"/>
      <color over_life="0 #ffdca0; 1 #ff5a1400"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 60"/>
    </emitter>
    <emitter name="flash">
      <life seconds="0.3"/>
      <size start="420"/>
      <color over_life="0 #ffffffb4; 1 #ffffff00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
    <emitter name="stars">
      <life seconds="0.9..1.4"/>
      <shape kind="circle" radius="2"/>
      <speed start="130..330"/>
      <size start="12" end="6"/>
      <color opacity="0 1; 0.65 1; 1 0.2"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 90" drag="2"/>
      <trail kind="ribbon" length="0.35" points="8" width="0.6" taper="0 1; 1 0.2" color="0 #ffffffdc; 1 #ffffff00"/>
      <spawn emitter="glitter" count="0..1"/>
    </emitter>
    <emitter name="glitter">
      <life seconds="0.15..0.4"/>
      <speed start="0..20"/>
      <size start="16..30" over_life="0 0; 0.3 1; 1 0"/>
      <color over_life="0 #fff0d2"/>
      <sprite image="atlas.png" rect="384 0 128 128" blend="add"/>
    </emitter>
  </effect>

  <!-- Six frames, once, at 18 frames a second. The particle ends with its animation. -->
  <effect name="flipbook_explosion">
    <emitter name="blast">
      <size start="150" mode="percent"/>
      <rotation start="-180..180"/>
      <sprite image="atlas.png" rect="0 512 768 128"/>
      <flipbook columns="6" fps="18" ends_particle="true"/>
      <burst count="1"/>
    </emitter>
  </effect>

  <!-- Flies for 500 ticks or until it hits a wall, such as the one here or one that the game adds. -->
  <effect name="laser_bolt">
    <emitter name="bolt">
      <life seconds="8.333333"/>
      <launch angle="0"/>
      <speed start="420"/>
      <size start="100" mode="percent"/>
      <rotation face="travel"/>
      <sprite image="atlas.png" rect="768 512 256 64" blend="add" pivot="0.8 0.5"/>
      <flipbook columns="2" play="loop" fps="14"/>
      <collision response="die"/>
      <events collision="true"/>
      <burst count="1"/>
      <spawn emitter="blast" on="collision"/>
    </emitter>
    <emitter name="blast">
      <size start="150" mode="percent"/>
      <rotation start="-180..180"/>
      <sprite image="atlas.png" rect="0 512 768 128"/>
      <flipbook columns="6" fps="18" ends_particle="true"/>
    </emitter>
    <collider position="360 0" rotation="90" length="240" id="1"/>
  </effect>

  <effect name="impact">
    <emitter name="sparks">
      <life seconds="0.18..0.45"/>
      <speed start="400..1100"/>
      <size start="8" stretch="0.07"/>
      <height separate="true" start="8..14" end="3"/>
      <rotation face="travel"/>
      <color over_life="0 #ffffff; 0.4 #ffdc6e; 1 #ff781e00"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add"/>
      <forces drag="7"/>
      <burst count="26"/>
    </emitter>
    <emitter name="ring">
      <life seconds="0.28"/>
      <size start="230" over_life="0 0.2 2.5; 1 1 0"/>
      <color over_life="0 #fff0c8; 1 #ffa03c00"/>
      <sprite image="atlas.png" rect="512 0 128 128" blend="add"/>
      <burst count="1"/>
    </emitter>
    <emitter name="star">
      <life seconds="0.2"/>
      <size start="320" over_life="0 0.6; 0.2 1; 1 0.1"/>
      <rotation start="-25..25"/>
      <color over_life="0 #ffffff; 1 #ffc85a"/>
      <sprite image="atlas.png" rect="384 0 128 128" blend="add"/>
      <burst count="1"/>
    </emitter>
  </effect>

  <effect name="muzzle_flash">
    <emitter name="smoke">
      <life seconds="0.5..1"/>
      <launch angle="-14..14"/>
      <speed start="80..420"/>
      <size start="24..36" end="80..110"/>
      <rotation start="-180..180" spin="-60..60"/>
      <color over_life="0 #c8b4a000; 0.1 #a09c9860; 1 #78787800"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -60" drag="4.5"/>
      <burst count="9"/>
    </emitter>
    <emitter name="sparks">
      <life seconds="0.1..0.3"/>
      <launch angle="-16..16"/>
      <speed start="600..1300"/>
      <size start="6" stretch="0.03"/>
      <height separate="true" start="6"/>
      <rotation face="travel"/>
      <color over_life="0 #fff0c8; 1 #ff781e00"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add"/>
      <forces drag="5"/>
      <burst count="12"/>
    </emitter>
    <emitter name="petals" space="local">
      <life seconds="0.1"/>
      <launch angle="-42..42" directions="3"/>
      <size start="110..150" over_life="0 0.8; 0.3 1; 1 0.5"/>
      <rotation start="90" face="launch"/>
      <color over_life="0 #ffe6a0; 1 #ff781e78"/>
      <sprite image="atlas.png" rect="256 0 128 128" blend="add" pivot="0.5 0.85" flip_x="random"/>
      <burst count="3"/>
    </emitter>
    <emitter name="flash" space="local">
      <life seconds="0.1"/>
      <size start="330"/>
      <height separate="true" start="110"/>
      <color over_life="0 #fff0c8; 1 #ff963200"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add" pivot="0.3 0.5"/>
      <burst count="2"/>
    </emitter>
  </effect>

  <effect name="grinder_sparks" prewarm="0.6">
    <emitter name="sparks">
      <emission rate="170"/>
      <life seconds="0.9..1.7"/>
      <launch angle="-24..6"/>
      <speed start="260..620"/>
      <size start="7" end="4"/>
      <color over_life="0 #fff5d2; 0.35 #ffb43c; 0.8 #ff5014; 1 #b41e0000"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 900" drag="0.7"/>
      <collision response="bounce" bounce="0.5" friction="0.3"/>
      <trail kind="ribbon" length="0.07" points="6" width="0.7" taper="0 1; 1 0.2" color="0 #ffffff; 1 #ff823c00"/>
    </emitter>
    <emitter name="glow">
      <emission rate="40"/>
      <life seconds="0.08"/>
      <size start="50..110"/>
      <rotation start="-180..180"/>
      <color over_life="0 #ffdc96c8; 1 #ff8c2800"/>
      <sprite image="atlas.png" rect="256 256 256 256" blend="add"/>
    </emitter>
    <collider position="200 130" length="1200"/>
  </effect>

  <effect name="ground_slam">
    <emitter name="dust">
      <life seconds="0.8..1.4"/>
      <shape kind="line" length="40"/>
      <launch angle="0..180"/>
      <speed start="10..40"/>
      <size start="60..80" end="130..180"/>
      <rotation start="-40..40" spin="-30..30"/>
      <color over_life="0 #c8aa8200; 0.08 #b49b7896; 1 #78695500"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -20"/>
      <burst count="6"/>
    </emitter>
    <emitter name="skirt">
      <life seconds="0.7..1.2"/>
      <launch angle="4..176" directions="2"/>
      <speed start="120..760"/>
      <size start="36..60" end="90..130"/>
      <rotation start="-40..40" spin="-60..60"/>
      <color over_life="0 #c8aa8200; 0.08 #b49b78a0; 1 #78695500"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -40" drag="3.6"/>
      <burst count="24"/>
    </emitter>
    <emitter name="stones">
      <life seconds="1.4..2"/>
      <shape kind="line" length="50"/>
      <launch angle="50..130"/>
      <speed start="200..520"/>
      <size start="10..24" over_life="0 1; 0.85 1; 1 0"/>
      <rotation start="-180..180" over_life="0 0 900; 0.6 260 0"/>
      <color palette="0 #b49b7d; 1 #786655"/>
      <sprite image="atlas.png" rect="0 640 256 64"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 1300"/>
      <collision response="bounce" bounce="0.35" friction="0.45" radius="5"/>
      <burst count="20"/>
    </emitter>
    <collider position="0 22" length="1400"/>
  </effect>
</mote>
