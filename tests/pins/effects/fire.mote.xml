<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="campfire" prewarm="1">
    <emitter name="smoke" offset="0 -90">
      <emission rate="9"/>
      <life seconds="2.6..3.6"/>
      <launch angle="82..98"/>
      <speed start="70..95" end="45..60"/>
      <size start="60..80" end="170..220"/>
      <rotation start="-40..40" spin="-20..20"/>
      <color over_life="0 #a0644600; 0.2 #6e625c58; 1 #46464b00"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="7 0"/>
      <noise strength="20" scale="120" scroll="0 -40"/>
    </emitter>
    <emitter name="glow" offset="0 -25">
      <emission rate="8"/>
      <life seconds="0.5..0.8"/>
      <size start="300..380"/>
      <color over_life="0 #ff641400; 0.4 #ff64141c; 1 #ff460a00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
    <emitter name="flame">
      <emission rate="95"/>
      <life seconds="0.7..1.15"/>
      <shape kind="ellipse" size="84 14"/>
      <launch angle="84..96"/>
      <speed start="50..110" end="200..290"/>
      <size start="85..120" end="24..44" over_life="0 0.5 4; 0.2 1 0"/>
      <rotation start="-180..180" spin="-120..120"/>
      <color over_life="0 #ffc86400; 0.12 #ffa03796; 0.45 #ff6414b4; 0.8 #c8280878; 1 #50100800"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces radial="-70"/>
      <noise strength="35" scale="55" churn="0.8" scroll="0 -130"/>
    </emitter>
    <emitter name="tongues">
      <emission rate="16"/>
      <life seconds="0.45..0.7"/>
      <shape kind="line" length="60"/>
      <launch angle="85..95"/>
      <speed start="40..70" end="150..200"/>
      <size start="80..110" end="40"/>
      <rotation start="-10..10"/>
      <color over_life="0 #ffb44600; 0.3 #ffa03296; 1 #ff3c0a00"/>
      <sprite image="atlas.png" rect="256 0 128 128" blend="add" pivot="0.5 0.75" flip_x="random"/>
    </emitter>
    <emitter name="embers">
      <emission rate="15"/>
      <life seconds="1.4..2.8"/>
      <shape kind="line" length="60"/>
      <launch angle="70..110"/>
      <speed start="90..190" end="50..80"/>
      <size start="5..10" end="3"/>
      <color over_life="0 #ffe6a0; 0.4 #ff8228; 1 #dc280a" opacity="0 1; 0.4 1 0; 0.55 0.4 0; 0.7 1 0; 1 0"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <noise strength="70" scale="60" churn="0.5" scroll="0 -60"/>
    </emitter>
  </effect>

  <!-- Turn "intensity" from the game: 0 gutters, 1 blazes. -->
  <effect name="torch" prewarm="0.5">
    <parameter name="intensity" value="0.6"/>
    <emitter name="halo" offset="0 -14">
      <emission rate="10"/>
      <life seconds="0.4..0.6"/>
      <size start="170..220"/>
      <color over_life="0 #ff781e00; 0.4 #ff781e22; 1 #ff500a00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
      <bind parameter="intensity" property="size.start" factor="0.4..1.4"/>
    </emitter>
    <emitter name="flame">
      <emission rate="70"/>
      <life seconds="0.4..0.65"/>
      <shape kind="circle" radius="7"/>
      <launch angle="82..98" inherit_velocity="0.2"/>
      <speed start="30..60" end="150..220"/>
      <size start="44..62" end="12..20"/>
      <rotation start="-180..180" spin="-160..160"/>
      <color over_life="0 #ffd27800; 0.1 #ffbe50e6; 0.5 #ff6e19d2; 1 #96140000"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <noise strength="30" scale="36" churn="1" scroll="0 -100"/>
      <bind parameter="intensity" property="size.start" factor="0.4..1.4"/>
      <bind parameter="intensity" property="life.seconds" factor="0.5..1.4"/>
    </emitter>
    <emitter name="sparks">
      <emission rate="7"/>
      <life seconds="0.6..1.3"/>
      <launch angle="60..120"/>
      <speed start="60..150"/>
      <size start="4..7" end="2"/>
      <color over_life="0 #ffe6a0; 1 #ff460a00"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <noise strength="60" scale="40"/>
      <bind parameter="intensity" property="emission.rate" factor="0..2"/>
    </emitter>
  </effect>

  <effect name="ring_of_fire" prewarm="0.5">
    <emitter name="rim">
      <emission rate="4"/>
      <life seconds="0.8"/>
      <size start="318"/>
      <color over_life="0 #ff781400; 0.5 #ff781464; 1 #ff3c0a00"/>
      <sprite image="atlas.png" rect="512 0 128 128" blend="add"/>
    </emitter>
    <emitter name="flames">
      <emission rate="520"/>
      <life seconds="0.45..0.8"/>
      <shape kind="circle" radius="130" edge="true"/>
      <launch aim="outward" spread="50"/>
      <speed start="5..40"/>
      <size start="46..72" end="12..24"/>
      <rotation start="-180..180" spin="-150..150"/>
      <color over_life="0 #ffc86400; 0.15 #ffaa3cd2; 0.5 #ff5f14c0; 1 #8c140000"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -210" orbit="25"/>
      <noise strength="30" scale="44" churn="0.8"/>
    </emitter>
    <emitter name="embers">
      <emission rate="50"/>
      <life seconds="0.7..1.5"/>
      <shape kind="ring" radius="140" inner_radius="120"/>
      <launch aim="outward" spread="90"/>
      <speed start="10..70"/>
      <size start="4..8" end="2"/>
      <color over_life="0 #ffe6a0; 1 #ff3c0a00"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 -90"/>
      <noise strength="50" scale="50"/>
    </emitter>
  </effect>

  <effect name="rocket_exhaust" prewarm="1">
    <emitter name="smoke" offset="0 120">
      <emission rate="40"/>
      <life seconds="1..1.7"/>
      <launch angle="262..278"/>
      <speed start="240..360"/>
      <size start="40..56" end="150..200"/>
      <rotation start="-180..180" spin="-40..40"/>
      <color over_life="0 #ff8c3c00; 0.12 #b48c7878; 0.5 #78787d50; 1 #50505500"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces drag="1.4"/>
      <noise strength="35" scale="90"/>
    </emitter>
    <emitter name="plume">
      <emission rate="200"/>
      <life seconds="0.25..0.42"/>
      <shape kind="line" length="16"/>
      <launch angle="266..274"/>
      <speed start="480..640"/>
      <size start="36..48" end="50..80"/>
      <rotation start="-180..180"/>
      <color over_life="0 #5a8cff78; 0.25 #ffa05096; 0.65 #ff5a1482; 1 #a01e0000"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
    </emitter>
    <emitter name="core" space="local">
      <emission rate="90"/>
      <life seconds="0.08..0.14"/>
      <launch angle="269..271"/>
      <speed start="300..420"/>
      <size start="80..110" end="50"/>
      <height separate="true" start="30" end="12"/>
      <rotation face="launch"/>
      <color over_life="0 #aad2ffc8; 1 #5078ff00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add" pivot="0.35 0.5"/>
    </emitter>
    <emitter name="sparks">
      <emission rate="30"/>
      <life seconds="0.3..0.6"/>
      <launch angle="254..286"/>
      <speed start="450..750"/>
      <size start="6" stretch="0.04"/>
      <height separate="true" start="5"/>
      <rotation face="travel"/>
      <color over_life="0 #ffe6b4; 1 #ff500a00"/>
      <sprite image="atlas.png" rect="768 592 128 32" blend="add"/>
    </emitter>
  </effect>

  <effect name="flamethrower" prewarm="0.5">
    <emitter name="soot" offset="300 -20">
      <emission rate="12"/>
      <life seconds="1..1.5"/>
      <shape kind="circle" radius="40"/>
      <launch angle="10..40"/>
      <speed start="110..170"/>
      <size start="70..100" end="150..190"/>
      <rotation start="-180..180" spin="-40..40"/>
      <color over_life="0 #78402800; 0.25 #50443e70; 1 #32323200"/>
      <sprite image="atlas.png" rect="0 128 512 128"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -70" drag="1"/>
    </emitter>
    <emitter name="jet">
      <emission rate="190"/>
      <life seconds="0.65..0.95"/>
      <launch angle="-3..4" inherit_velocity="0.5"/>
      <speed start="640..800"/>
      <size start="12..18" end="130..180"/>
      <rotation start="-180..180" spin="-200..200"/>
      <color over_life="0 #5078ffdc; 0.1 #ffc878c8; 0.4 #ff821eb4; 0.75 #e63c0a78; 1 #50100000"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -190" drag="1.5"/>
      <noise strength="70" scale="70" churn="1" scroll="250 0" over_life="0 0; 1 1.5"/>
    </emitter>
  </effect>

  <!-- Gives birth as it moves. -->
  <effect name="fireball">
    <emitter name="trail">
      <emission rate="30" per_distance="0.35"/>
      <life seconds="0.3..0.6"/>
      <shape kind="circle" radius="8"/>
      <speed start="0..35"/>
      <size start="50..74" end="14"/>
      <rotation start="-180..180" spin="-180..180"/>
      <color over_life="0 #ffc864d2; 0.4 #ff6414b4; 1 #78100000"/>
      <sprite image="atlas.png" rect="512 128 512 128" blend="add"/>
      <flipbook columns="4" play="still"/>
      <forces gravity="0 -120"/>
    </emitter>
    <emitter name="cinders">
      <emission per_distance="0.07"/>
      <life seconds="0.5..1.1"/>
      <launch inherit_velocity="0.25"/>
      <speed start="20..90"/>
      <size start="5..9" end="2"/>
      <color over_life="0 #ffe6a0; 1 #ff3c0a00"/>
      <sprite image="atlas.png" rect="128 0 128 128" blend="add"/>
      <forces gravity="0 90" drag="1.5"/>
    </emitter>
    <emitter name="core" space="local">
      <emission rate="24"/>
      <life seconds="0.2"/>
      <size start="90..110"/>
      <color over_life="0 #ffb45000; 0.5 #ffb45096; 1 #ff781e00"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
  </effect>

  <!-- Emitted vortices rise through the smoke and stir it. -->
  <effect name="moving_turbulence" prewarm="2">
    <emitter name="eddies" offset="0 -50">
      <emission rate="2.6"/>
      <life seconds="3.4"/>
      <shape kind="line" length="110"/>
      <launch angle="85..95"/>
      <speed start="100..130"/>
      <sprite visible="false"/>
      <stir on="true" speed="-0.32..0.32" scale="520"/>
    </emitter>
    <emitter name="dust">
      <emission rate="2600"/>
      <life seconds="3..4"/>
      <shape kind="line" length="130"/>
      <launch angle="89..91"/>
      <speed start="105..125"/>
      <size start="7..13"/>
      <color over_life="0 #ffd28200; 0.08 #ffaa4696; 0.5 #ff46508c; 0.8 #8c3cdc6e; 1 #3c28c800"/>
      <sprite image="atlas.png" rect="0 0 128 128" blend="add"/>
    </emitter>
  </effect>
</mote>
