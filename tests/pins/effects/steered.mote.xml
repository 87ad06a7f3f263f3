<?xml version="1.0" encoding="UTF-8"?>
<!-- The features of format version 1 that everything.mote.xml leaves out. Its particles are pinned too. -->
<mote version="1">
  <effect name="steered" seed="5">
    <emitter name="darts">
      <timing delay="0.05" duration="0.4" loop="true" pause="0.1" extra_wait="0.2" extra_duration="0.3"/>
      <emission rate="30" over_time="0 0.5; 1 2" per_loop="0.5..1.5" wave="3" chance="0.8"/>
      <life seconds="0.8..1.4" start_age="0..0.2" start_age_over_time="0 1; 1 0"/>
      <shape kind="lines" points="0 0; 40 0; -20 10; -20 30" scatter="4 4" over_time="0 1; 1 2" height_over_time="0 2; 1 1" per_loop="1..2"/>
      <launch angle="60..120" distance="0..10"/>
      <speed start="40..90" end="100..200" ease="0 0; 0.3 1; 1 0.2" relative="true"/>
      <size start="-4..12" end="6..9" ease="0 0 2; 1 1 0" clamp_ends="true" each_frame="true"/>
      <rotation start="0..20" end="90..180" ease="0 0; 0.5 1" acceleration="50" face="launch"/>
      <channels red="0.5..1.5" end_red="0..1" green="0..1" end_alpha="-0.5..0.5"/>
      <sprite rect="0 0 16 8; 0 0 8 16; 0 0 8 8; 8 8 4 4" blend="custom" source="1-alpha" premultiply_image="true" newest_behind="true"/>
      <flipbook clips="2" play="loop" fps="9"/>
      <forces gravity="0 300" drag="0.3" speed_limit="150" true_arc="true"/>
      <steering end="-90..270" ease="0 0; 1 1 0" sway="0 0; 0.25 20; 0.75 -20; 1 0" sway_length="200"/>
      <drift_x start="-20..20" end="30"/>
      <drift_y end="10..40" relative="true"/>
      <collision response="bounce"/>
      <trail kind="trace" linger="0.3" points="9"/>
    </emitter>
    <emitter name="spiral" space="local">
      <emission rate="50" on_tick="true" minimum="20" cap="40"/>
      <life seconds="0.5..1" shared="true"/>
      <shape kind="arc" radius="30" inner_radius="5" arc="20..250" by_radius="true" squash="0.5"/>
      <launch aim="outward" turn="40" distance="20..30" end_distance="0..5"/>
      <flipbook columns="3" play="in_turn"/>
      <forces orbit="100..200"/>
      <collision radius="3" each_other="true"/>
    </emitter>
    <collider position="0 -110" rotation="-10"/>
  </effect>
</mote>
