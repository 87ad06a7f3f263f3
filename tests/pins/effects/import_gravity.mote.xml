<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="gravity">
    <emitter name="particles">
      <emission rate="499.167" cap="600"/>
      <life seconds="0.7..1.7"/>
      <shape kind="rectangle" size="60 16"/>
      <launch angle="265..315"/>
      <speed start="90..210"/>
      <size start="-20..60" end="40..60" clamp_ends="true"/>
      <rotation start="10..50" end="150..250"/>
      <color over_life="0 #ffff1a; 1 #ffffe5"/>
      <channels red="0.2..1.8" end_red="0.2" green="0.5..0.7" end_green="-0.5..0.7" alpha="0.4..1.4" end_alpha="-0.6..0.6"/>
      <sprite image="wide-07cb3479.png" blend="add" premultiply_image="true"/>
      <forces gravity="40 -90" radial="-110..-50" tangential="80..160"/>
    </emitter>
  </effect>
</mote>
