<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="waves">
    <emitter name="particles" offset="10 -20">
      <emission rate="14.2857" wave="5" cap="2000"/>
      <life seconds="0.8..1.4"/>
      <shape kind="arc" radius="25" arc="-200..-320" edge="true" places="5"/>
      <launch aim="outward"/>
      <speed start="100..200"/>
      <size start="100" mode="percent"/>
      <rotation face="travel"/>
      <color over_life="0 #ffffff; 0.5 #ff8000; 1 #400000"/>
      <sprite image="frames-e8016aea.png" rect="11 1 16 8; 1 1 8 16; 1 1 8 16; 1 1 8 16; 1 1 8 16; 11 1 16 8" blend="premultiplied" premultiply_image="true"/>
      <flipbook clips="2" play="loop" fps="10"/>
      <forces gravity="0 300" true_arc="true"/>
    </emitter>
  </effect>
</mote>
