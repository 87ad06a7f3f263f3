<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="rain" prewarm="1">
    <emitter name="drops" offset="50 -240">
      <emission rate="190"/>
      <life seconds="1"/>
      <shape kind="line" length="620"/>
      <launch angle="258..260"/>
      <speed start="760..1050"/>
      <size start="4" stretch="0.045"/>
      <height separate="true" start="4..8"/>
      <rotation face="travel"/>
      <color over_life="0 #a0c8ff00; 0.08 #a0c8ffaa"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add" pivot="0.9 0.5"/>
      <collision response="die"/>
      <spawn emitter="splash" on="collision" count="2..4"/>
      <spawn emitter="ripple" on="collision" count="0..1"/>
    </emitter>
    <emitter name="splash">
      <life seconds="0.2..0.4"/>
      <launch angle="35..145"/>
      <speed start="60..170"/>
      <size start="4..7" end="2"/>
      <color over_life="0 #c8e1ffdc; 1 #a0c8ff00"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 800"/>
    </emitter>
    <emitter name="ripple">
      <life seconds="0.4"/>
      <size start="6" end="44"/>
      <height separate="true" start="2" end="10"/>
      <color over_life="0 #b4d7ffb4; 1 #a0c8ff00"/>
      <sprite image="atlas.png" rect="512 0 128 128" blend="add"/>
    </emitter>
    <collider position="0 200" length="1000"/>
  </effect>

  <effect name="snow" prewarm="8">
    <emitter name="far" offset="0 -240">
      <emission rate="55"/>
      <life seconds="7..9"/>
      <shape kind="line" length="640"/>
      <launch angle="262..278"/>
      <speed start="38..58"/>
      <size start="5..10"/>
      <color over_life="0 #c8dcff00; 0.08 #c8dcffb4; 0.85 #c8dcffb4; 1 #c8dcff00"/>
      <sprite image="atlas.png" rect="128 0 128 128"/>
      <forces wind="8 0"/>
      <noise strength="16" scale="110" churn="0.1"/>
    </emitter>
    <emitter name="near" offset="0 -240">
      <emission rate="5"/>
      <life seconds="5..6"/>
      <shape kind="line" length="640"/>
      <launch angle="260..280"/>
      <speed start="66..88"/>
      <size start="16..34"/>
      <rotation start="-180..180" spin="-60..60"/>
      <color over_life="0 #ffffff00; 0.08 #f0f8ff; 0.85 #f0f8ff; 1 #ffffff00"/>
      <sprite image="atlas.png" rect="768 0 128 128"/>
      <forces wind="12 0"/>
      <noise strength="28" scale="140" churn="0.15"/>
    </emitter>
  </effect>

  <effect name="fountain" prewarm="1.5">
    <emitter name="mist">
      <emission rate="12"/>
      <life seconds="1.2..1.8"/>
      <shape kind="line" length="260"/>
      <launch angle="60..120"/>
      <speed start="8..26"/>
      <size start="70..100" end="130"/>
      <rotation start="-180..180" spin="-20..20"/>
      <color over_life="0 #8cc8ff00; 0.3 #8cc8ff20; 1 #8cc8ff00"/>
      <sprite image="atlas.png" rect="0 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
    </emitter>
    <emitter name="jet">
      <emission rate="420"/>
      <life seconds="2"/>
      <launch angle="81..99"/>
      <speed start="430..640"/>
      <size start="7..13" stretch="0.03"/>
      <rotation face="travel"/>
      <color over_life="0 #dcf0ffb4; 0.25 #64b4ffa0; 0.7 #3c82f08c"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 720"/>
      <collision response="die"/>
      <spawn emitter="splash" on="collision" count="0..2"/>
    </emitter>
    <emitter name="splash">
      <life seconds="0.2..0.45"/>
      <launch angle="40..140"/>
      <speed start="50..170"/>
      <size start="4..8" end="2"/>
      <color over_life="0 #c8e6ffc8; 1 #64b4ff00"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 720"/>
    </emitter>
    <collider position="0 12" length="700"/>
  </effect>

  <effect name="growing_grass">
    <emitter name="back">
      <timing duration="0.8"/>
      <emission rate="130"/>
      <life seconds="0.8..1.5"/>
      <shape kind="line" length="380"/>
      <launch angle="76..104"/>
      <speed start="110..190" end="20"/>
      <size start="5..8"/>
      <color palette="0 #1e5a2d; 1 #327832"/>
      <sprite image="atlas.png" rect="180 724 8 8" visible="false"/>
      <forces radial="25"/>
      <noise strength="16" scale="70" churn="0"/>
      <trail kind="trace" linger="3.2" points="14" taper="0 0.05; 0.5 0.75 0.9; 1 1" color="0 #ffffff; 1 #647864"/>
    </emitter>
    <emitter name="front">
      <timing delay="0.2" duration="0.9"/>
      <emission rate="110"/>
      <life seconds="0.6..1.2"/>
      <shape kind="line" length="380"/>
      <launch angle="68..112"/>
      <speed start="90..170" end="20"/>
      <size start="5..8"/>
      <color palette="0 #5ab43c; 1 #b4dc50"/>
      <sprite image="atlas.png" rect="180 724 8 8" visible="false"/>
      <forces radial="35"/>
      <noise strength="20" scale="50" churn="0"/>
      <trail kind="trace" linger="3.2" points="14" taper="0 0.05; 0.5 0.75 0.9; 1 1" color="0 #ffffff; 1 #467850"/>
    </emitter>
  </effect>

  <effect name="lightning">
    <emitter name="bolt" offset="0 -240">
      <timing duration="0.9" loop="true"/>
      <life seconds="0.25"/>
      <launch angle="265..275"/>
      <speed start="1900"/>
      <size start="20"/>
      <color over_life="0 #c8dcff"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add" visible="false"/>
      <noise strength="1000" scale="17" churn="9"/>
      <trail kind="trace" linger="0.45" points="32" taper="0 0.5; 1 1"/>
      <burst count="1"/>
      <spawn emitter="branches" on="life" rate="26"/>
      <spawn emitter="glow" on="life" rate="45"/>
      <spawn emitter="strike"/>
    </emitter>
    <emitter name="branches">
      <life seconds="0.07..0.2"/>
      <launch angle="205..335"/>
      <speed start="600..1000"/>
      <size start="10"/>
      <color over_life="0 #96aaffdc"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add" visible="false"/>
      <noise strength="650" scale="11" churn="9"/>
      <trail kind="trace" linger="0.35" points="16" taper="0 0.1; 1 1"/>
    </emitter>
    <emitter name="glow">
      <life seconds="0.6"/>
      <size start="190..260"/>
      <color over_life="0 #6478ff46; 1 #503cff00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
    <emitter name="strike">
      <life seconds="0.4"/>
      <size start="260" end="120"/>
      <rotation start="-180..180"/>
      <color over_life="0 #e6f0ff; 1 #6478ff00"/>
      <sprite image="atlas.png" rect="256 256 256 256" blend="add"/>
    </emitter>
  </effect>

  <effect name="autumn_leaves" prewarm="7">
    <emitter name="leaves" offset="-70 -230">
      <emission rate="9"/>
      <life seconds="6..7"/>
      <shape kind="line" length="560"/>
      <launch angle="255..285"/>
      <speed start="50..80"/>
      <size start="30..46"/>
      <height separate="true" start="30..46" over_life="0 1 0; 0.14 0.3 0; 0.28 1 0; 0.42 0.25 0; 0.56 1 0; 0.7 0.3 0; 0.85 1 0; 1 0.4 0"/>
      <rotation start="-180..180" spin="-110..110"/>
      <color opacity="0 0; 0.06 1; 0.9 1; 1 0" palette="0 #c83c1e; 0.4 #f08228; 0.75 #f0be3c; 1 #96a032"/>
      <sprite image="atlas.png" rect="256 640 64 64" flip_y="random"/>
      <forces wind="24 0"/>
      <noise strength="46" scale="150" churn="0.15"/>
    </emitter>
  </effect>

  <effect name="blossom" prewarm="5">
    <emitter name="petals" offset="-300 -120">
      <emission rate="26"/>
      <life seconds="4..5.5"/>
      <shape kind="line" length="280" rotation="100"/>
      <launch angle="-28..-8"/>
      <speed start="90..150"/>
      <size start="12..24"/>
      <height separate="true" start="12..24" over_life="0 1 0; 0.2 0.3 0; 0.4 1 0; 0.6 0.3 0; 0.8 1 0; 1 0.3 0"/>
      <rotation start="-180..180" spin="-200..200"/>
      <color opacity="0 0; 0.08 1; 0.85 1; 1 0" palette="0 #ff96b9; 1 #ffe6f0"/>
      <sprite image="atlas.png" rect="320 640 64 64"/>
      <noise strength="55" scale="130" churn="0.2" scroll="60 0"/>
    </emitter>
  </effect>

  <effect name="fireflies" prewarm="5">
    <emitter name="flies">
      <emission rate="9"/>
      <life seconds="4..6"/>
      <shape kind="ellipse" size="480 300"/>
      <speed start="0..12"/>
      <size start="10..16"/>
      <color over_life="0 #dcff78" opacity="0 0 0; 0.15 1 0; 0.3 0.15 0; 0.5 1 0; 0.65 0.2 0; 0.82 1 0; 1 0 0"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <noise strength="30" scale="90" churn="0.2"/>
      <spawn emitter="aura" on="life" rate="5"/>
    </emitter>
    <emitter name="aura">
      <life seconds="0.9"/>
      <size start="50..70"/>
      <color over_life="0 #96dc3200; 0.2 #96dc3218; 1 #50b42800"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
  </effect>

  <!-- The balls bounce off each other and off the bowl. -->
  <effect name="ball_pit">
    <emitter name="balls" offset="0 -190">
      <emission rate="34"/>
      <life seconds="6"/>
      <shape kind="line" length="200"/>
      <launch angle="260..280"/>
      <speed start="40..90"/>
      <size start="17" over_life="0 0; 0.02 1; 0.95 1; 1 0"/>
      <color palette="0 #64c8ff; 0.5 #b4ffdc; 1 #ffb4e6"/>
      <sprite image="atlas.png" rect="640 0 128 128"/>
      <forces gravity="0 420" drag="0.4"/>
      <collision response="bounce" bounce="0.3" friction="0.02" radius="7.5" each_other="true"/>
    </emitter>
    <collider shape="circle" position="0 -50" radius="34"/>
    <collider shape="polygon" position="0 60" points="-190 -300; -190 30; -70 110; 70 110; 190 30; 190 -300"/>
  </effect>
</mote>
