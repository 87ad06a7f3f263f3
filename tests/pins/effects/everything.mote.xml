<?xml version="1.0" encoding="UTF-8"?>
<!-- Format version 1, with most of its features. Its particles are pinned, so it never changes. -->
<mote version="1">
  <effect name="everything" seed="3" prewarm="0.25">
    <parameter name="power" value="0.5"/>
    <emitter name="shells" offset="0 20" layer="1">
      <timing delay="0.1" duration="1" loop="true" pause="0.2"/>
      <emission rate="40" over_time="0 0.5; 1 2" per_distance="0.05"/>
      <life seconds="0.6..1.2"/>
      <shape kind="polygon" points="0 0; 40 0; 40 10; 10 10; 10 40; 0 40" rotation="20"/>
      <launch angle="40..140" inherit_velocity="0.3"/>
      <speed start="100..300" end="50..90" over_life="0 1 0; 1 0.5 -1"/>
      <size start="8..20" end="4" stretch="0.02"/>
      <rotation face="travel"/>
      <color over_life="0 #ffffff; 0.5 #ff8020; 1 #80000040" palette="0 #ffffff; 1 #80c0ff"/>
      <sprite blend="screen" flip_y="random"/>
      <flipbook columns="2" rows="2" play="back_and_forth" fps="12" random_start="true"/>
      <forces gravity="0 500" wind="10 0" drag="0.2..0.8" radial="30" tangential="-20..20" orbit="15"/>
      <noise strength="40" scale="60" scroll="10 -30"/>
      <collision response="bounce" radius="2"/>
      <trail kind="ribbon" points="6" taper="0 1; 1 0"/>
      <burst time="0.2" count="5..9" times="2"/>
      <spawn emitter="sparks" count="2..4" inherit_velocity="0.5" inherit_color="true" inherit_size="true"/>
      <spawn emitter="sparks" on="collision"/>
      <spawn emitter="sparks" on="life" rate="9"/>
      <bind parameter="power" property="size.start" factor="0.5..2"/>
    </emitter>
    <emitter name="sparks" id="77">
      <life seconds="0.3..0.7"/>
      <shape kind="ring" radius="6" inner_radius="3"/>
      <launch aim="outward" spread="30"/>
      <speed start="20..60"/>
      <height separate="true" start="3..5" end="1"/>
      <rotation start="0..360" spin="-200..200"/>
      <color opacity="0 0; 0.2 1 0; 1 0"/>
      <sprite blend="add" snap="true"/>
      <collision response="stick"/>
    </emitter>
    <emitter name="eddies" space="local">
      <emission rate="2"/>
      <speed start="60"/>
      <sprite visible="false"/>
      <forces groups="none"/>
      <stir on="true" speed="-0.2..0.2"/>
    </emitter>
    <vortex position="120 -100" speed="2" scale="10"/>
    <attractor position="-80 -80" strength="300" radius="150" kill_radius="8"/>
    <collider position="0 90" rotation="5" length="900"/>
    <collider shape="circle" position="60 -60" radius="20"/>
    <collider shape="box" position="-100 20" rotation="30" size="40 30"/>
  </effect>
</mote>
