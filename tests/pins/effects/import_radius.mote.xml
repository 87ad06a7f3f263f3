<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="radius">
    <emitter name="particles" space="local">
      <emission rate="499.167" cap="600"/>
      <life seconds="0.7..1.7"/>
      <launch angle="225..275" distance="90..150" end_distance="5..25"/>
      <size start="-20..60" end="40..60" clamp_ends="true"/>
      <rotation start="10..50" end="150..250"/>
      <color over_life="0 #ffff1a; 1 #ffffe5"/>
      <channels red="0.2..1.8" end_red="0.2" green="0.5..0.7" end_green="-0.5..0.7" alpha="0.4..1.4" end_alpha="-0.6..0.6"/>
      <sprite image="wide.png" blend="custom" destination="1-alpha" premultiply_image="true"/>
      <forces orbit="-240..-160"/>
    </emitter>
  </effect>
</mote>
