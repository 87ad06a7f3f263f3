<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="curves">
    <emitter name="steered" offset="30 0">
      <timing duration="1.5" loop="true"/>
      <emission rate="600" over_time="0 0.333333; 0.3 1; 1 0.466667" on_tick="true" cap="2000"/>
      <life seconds="0.6..1.2" start_age="0..0.2"/>
      <shape kind="lines" points="0 0; 120 -40" scatter="40 10" over_time="0 0.166667; 1 1" height_over_time="0 1"/>
      <launch angle="20..50"/>
      <speed start="20..60" end="150..250" ease="0 0; 0.3 1; 1 0.2"/>
      <size start="4..10" end="20..40" ease="0 0; 0.3 1; 1 0.2" each_frame="true"/>
      <height separate="true" start="5" end="5..9" ease="0 0; 1 1" relative="true"/>
      <rotation start="0..-40" end="-60..-120" ease="0 0; 0.3 1; 1 0.2" relative="true" face="launch"/>
      <color over_life="0 #ffcc33; 0.7 #4d1ae6" opacity="0 0; 0.3 1; 1 0.2"/>
      <sprite image="frames-e8016aea.png" rect="11 1 16 8; 1 1 8 16" blend="add"/>
      <flipbook play="still"/>
      <steering end="90..160" ease="0 0; 1 1"/>
      <drift_x end="-80..-20" ease="0 0; 1 1"/>
      <drift_y start="-30" end="160" ease="0 0; 1 1"/>
    </emitter>
    <emitter name="rim">
      <timing delay="0.1" duration="0.6" loop="true" pause="0.1" extra_wait="0.3" extra_duration="0.5"/>
      <emission rate="119.5" per_loop="0.669456..1.33054" on_tick="true" minimum="30" cap="90"/>
      <life seconds="0.5..0.9" shared="true"/>
      <shape kind="arc" radius="80" arc="-179..0" edge="true" squash="0.375"/>
      <launch aim="outward"/>
      <speed start="40..90"/>
      <size start="24" over_life="0 1; 1 0.3"/>
      <color over_life="0 #ffcc33; 0.7 #4d1ae6" opacity="0 1; 1 0"/>
      <channels alpha="0.5..1"/>
      <sprite image="wide.png"/>
      <forces wind="0 20"/>
    </emitter>
  </effect>
</mote>
