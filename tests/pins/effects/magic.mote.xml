<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="portal" prewarm="2">
    <emitter name="depths">
      <emission rate="2.5"/>
      <life seconds="2"/>
      <size start="360" end="250"/>
      <rotation start="-180..180" spin="110"/>
      <color over_life="0 #5028ff00; 0.4 #6e3cff96; 1 #28c8ff00"/>
      <sprite image="atlas.png" rect="768 256 256 256" blend="add"/>
      <forces groups="none"/>
    </emitter>
    <emitter name="rim">
      <emission rate="300"/>
      <life seconds="0.5..0.9"/>
      <shape kind="circle" radius="150" edge="true"/>
      <size start="40..66" end="16"/>
      <rotation start="-180..180" spin="-100..100"/>
      <color over_life="0 #50c8ff00; 0.25 #50b4ffa0; 0.6 #7850ff8c; 1 #a028ff00"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces radial="-50" orbit="80"/>
    </emitter>
    <emitter name="motes">
      <emission rate="42"/>
      <life seconds="2.4"/>
      <shape kind="ring" radius="190" inner_radius="140"/>
      <size start="6..10"/>
      <color over_life="0 #96f0ff00; 0.15 #96f0ff; 0.6 #dcb4ff"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces orbit="110..170"/>
      <trail kind="ribbon" length="0.3" points="10" width="0.6" taper="0 1; 1 0" color="0 #ffffffc8; 1 #8c64ff00"/>
    </emitter>
    <emitter name="eye">
      <emission rate="4"/>
      <life seconds="1"/>
      <size start="150"/>
      <color over_life="0 #b4dcff00; 0.5 #b4dcff64; 1 #b4dcff00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
      <forces groups="none"/>
    </emitter>
    <attractor strength="110" kill_radius="16"/>
  </effect>

  <effect name="healing">
    <emitter name="base" offset="0 60">
      <life seconds="1.7"/>
      <size start="280" over_life="0 0.3 4; 0.25 1 0"/>
      <height separate="true" start="80" over_life="0 0.3 4; 0.25 1 0"/>
      <color over_life="0 #96ffb400; 0.15 #78ffa0; 0.7 #46e682c8; 1 #28c86400"/>
      <sprite image="atlas.png" rect="512 256 256 256" blend="add"/>
      <burst count="1"/>
    </emitter>
    <emitter name="beams" offset="0 60">
      <timing duration="1.1"/>
      <emission rate="34"/>
      <life seconds="0.5..0.8"/>
      <shape kind="ellipse" size="190 44"/>
      <launch angle="90"/>
      <speed start="140..280"/>
      <size start="90..170"/>
      <height separate="true" start="10..20"/>
      <rotation face="launch"/>
      <color over_life="0 #64ff9600; 0.3 #64ff966e; 1 #32dcb400"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add" pivot="0.2 0.5"/>
    </emitter>
    <emitter name="crosses" offset="0 50">
      <timing duration="1.1"/>
      <emission rate="15"/>
      <life seconds="0.8..1.2"/>
      <shape kind="ellipse" size="170 40"/>
      <launch angle="90"/>
      <speed start="60..100" end="180"/>
      <size start="24..44" over_life="0 0 6; 0.25 1 0; 1 0.4"/>
      <color over_life="0 #e6ffe6; 0.5 #78ff96; 1 #32dc7800"/>
      <sprite image="atlas.png" rect="448 640 64 64" blend="add"/>
    </emitter>
  </effect>

  <effect name="summoning_circle" prewarm="2">
    <emitter name="sigil">
      <emission rate="0.5"/>
      <life seconds="4"/>
      <size start="330"/>
      <rotation spin="22.5"/>
      <color over_life="0 #ffaa3c00; 0.5 #ffaa3c; 1 #ffaa3c00"/>
      <sprite image="atlas.png" rect="512 256 256 256" blend="add"/>
    </emitter>
    <emitter name="runner">
      <timing duration="2" loop="true"/>
      <emission rate="90"/>
      <life seconds="0.8..1.2"/>
      <launch angle="0..360" directions="3" over_time="0 0; 1 -360"/>
      <speed start="215"/>
      <size start="12..20" end="3"/>
      <color over_life="0 #fff0c800; 0.3 #ffdc8c; 1 #ff641400"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces drag="0.6"/>
    </emitter>
    <emitter name="glints">
      <emission rate="16"/>
      <life seconds="0.4..0.8"/>
      <shape kind="circle" radius="148" edge="true"/>
      <size start="40..80" over_life="0 0; 0.3 1; 1 0"/>
      <color over_life="0 #ffe6b4"/>
      <sprite image="atlas.png" rect="384 0 128 128" blend="add"/>
    </emitter>
  </effect>

  <!-- Gives birth as it moves. -->
  <effect name="fairy_dust">
    <emitter name="dust">
      <emission rate="12" per_distance="0.5"/>
      <life seconds="0.7..1.6"/>
      <shape kind="circle" radius="9"/>
      <speed start="0..30"/>
      <size start="4..10" end="2"/>
      <color opacity="0 1; 0.6 0.8; 1 0" palette="0 #ffdc78; 0.5 #ff8cdc; 1 #78d2ff"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 50"/>
      <noise strength="25" scale="40"/>
    </emitter>
    <emitter name="glints">
      <emission rate="4" per_distance="0.06"/>
      <life seconds="0.5..1"/>
      <shape kind="circle" radius="16"/>
      <size start="26..60" over_life="0 0; 0.2 1; 0.5 0.4; 0.7 0.8; 1 0"/>
      <rotation spin="-50..50"/>
      <color palette="0 #fff0b4; 1 #ffc8f0"/>
      <sprite image="atlas.png" rect="384 0 128 128" blend="add"/>
      <forces gravity="0 30"/>
    </emitter>
    <emitter name="head" space="local">
      <emission rate="12"/>
      <life seconds="0.3"/>
      <size start="70..90"/>
      <color over_life="0 #ffe6c800; 0.5 #ffe6c8a0; 1 #ffe6c800"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
  </effect>

  <effect name="galaxy" prewarm="6">
    <emitter name="haze">
      <emission rate="0.5"/>
      <life seconds="6"/>
      <size start="480"/>
      <rotation start="-180..180" spin="24"/>
      <color over_life="0 #3c3cc800; 0.5 #5046dc3c; 1 #3c3cc800"/>
      <sprite image="atlas.png" rect="768 256 256 256" blend="add"/>
    </emitter>
    <emitter name="arms">
      <timing duration="12" loop="true"/>
      <emission rate="700"/>
      <life seconds="3..6"/>
      <shape kind="circle" radius="14"/>
      <launch angle="0..360" directions="2" over_time="0 0; 1 -720"/>
      <speed start="36..52"/>
      <size start="3..9"/>
      <color over_life="0 #ffdcaa40; 0.25 #ffb4c8b4; 0.6 #8ca0ffc8; 1 #5064ff00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
      <forces orbit="8..14"/>
      <noise strength="7" scale="24" churn="0.1"/>
    </emitter>
    <emitter name="core">
      <emission rate="2"/>
      <life seconds="2"/>
      <size start="190"/>
      <color over_life="0 #ffd2a000; 0.5 #ffd2a06e; 1 #ffd2a000"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
  </effect>

  <effect name="wisps" prewarm="2">
    <emitter name="wisps">
      <emission rate="7"/>
      <life seconds="2.2..3.2"/>
      <shape kind="circle" radius="90"/>
      <speed start="30..70"/>
      <size start="16..24"/>
      <color opacity="0 0; 0.15 1; 0.75 1; 1 0" palette="0 #46ffd2; 0.5 #46aaff; 1 #aa78ff"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces drag="0.4" radial="-45"/>
      <noise strength="120" scale="130" churn="0.15"/>
      <trail kind="ribbon" length="0.9" points="36" width="0.8" taper="0 1; 1 0" color="0 #ffffffdc; 1 #ffffff00"/>
    </emitter>
  </effect>

  <effect name="frost_nova">
    <emitter name="mist">
      <life seconds="0.9..1.5"/>
      <shape kind="circle" radius="20" edge="true" places="22"/>
      <launch aim="outward"/>
      <speed start="420..560"/>
      <size start="60..80" end="150..190"/>
      <rotation start="-180..180" spin="-30..30"/>
      <color over_life="0 #c8f0ff00; 0.1 #82c8ff5a; 1 #4682ff00"/>
      <sprite image="atlas.png" rect="0 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces drag="3"/>
      <burst count="22"/>
    </emitter>
    <emitter name="shards">
      <life seconds="0.6..0.8"/>
      <launch directions="18"/>
      <speed start="640..820"/>
      <size start="90..130" end="30"/>
      <height separate="true" start="22" end="8"/>
      <rotation face="launch"/>
      <color over_life="0 #ffffff; 0.5 #8cdcff; 1 #4696ff00"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add"/>
      <forces drag="3.2"/>
      <burst count="18"/>
    </emitter>
    <emitter name="flakes">
      <life seconds="1..1.8"/>
      <speed start="120..620"/>
      <size start="12..32" over_life="0 1; 0.7 1; 1 0"/>
      <rotation spin="-140..140"/>
      <color over_life="0 #ffffff; 1 #8cc8ff"/>
      <sprite image="atlas.png" rect="768 0 128 128" blend="add"/>
      <forces gravity="0 40" drag="2.8"/>
      <burst count="44"/>
    </emitter>
    <emitter name="wave">
      <life seconds="0.6"/>
      <size start="520" over_life="0 0.05 2.8; 1 1 0"/>
      <color over_life="0 #dcf5ff; 1 #4696ff00"/>
      <sprite image="atlas.png" rect="0 256 256 256" blend="add"/>
      <burst count="1"/>
    </emitter>
  </effect>

  <effect name="poison_cloud" prewarm="3">
    <emitter name="cloud">
      <emission rate="13"/>
      <life seconds="2.4..3.4"/>
      <shape kind="ellipse" size="200 60"/>
      <launch angle="30..150"/>
      <speed start="8..30"/>
      <size start="90..120" end="170..220"/>
      <rotation start="-60..60" spin="-16..16"/>
      <color over_life="0 #96dc3200; 0.3 #6eb42878; 0.7 #46783c50; 1 #46286400"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <noise strength="14" scale="90"/>
    </emitter>
    <emitter name="bubbles">
      <emission rate="8"/>
      <life seconds="0.9..1.7"/>
      <shape kind="ellipse" size="220 50"/>
      <launch angle="80..100"/>
      <speed start="30..70"/>
      <size start="14..30" over_life="0 0.2; 1 1"/>
      <color over_life="0 #c8ff6400; 0.3 #c8ff64"/>
      <sprite image="atlas.png" rect="640 0 128 128" blend="add"/>
      <spawn emitter="pop" count="6" inherit_size="true"/>
    </emitter>
    <emitter name="pop">
      <life seconds="0.25"/>
      <launch directions="6"/>
      <speed start="70"/>
      <size start="30" end="5"/>
      <color over_life="0 #dcff96"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
    </emitter>
  </effect>
</mote>
