<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <!-- These are made for a low-resolution game: one pixel of a sprite is one pixel of the world. -->
  <effect name="pixel_fire" prewarm="1">
    <emitter name="flame">
      <emission rate="170"/>
      <life seconds="0.45..0.9"/>
      <shape kind="ellipse" size="20 5"/>
      <launch angle="84..96"/>
      <speed start="14..30" end="50..70"/>
      <size start="5..7" end="1"/>
      <color over_life="0 #fff5b4; 0.1 #fff5b4; 0.1 #ffc83c; 0.4 #ffc83c; 0.4 #f5781e; 0.65 #f5781e; 0.65 #be2828; 0.88 #be2828; 0.88 #50323c"/>
      <sprite image="atlas.png" rect="180 724 8 8" filter="nearest" snap="true"/>
      <forces radial="-22"/>
      <noise strength="11" scale="12" churn="1" scroll="0 -30"/>
    </emitter>
    <emitter name="embers">
      <emission rate="5"/>
      <life seconds="0.9..1.5"/>
      <shape kind="line" length="16"/>
      <launch angle="70..110"/>
      <speed start="30..50"/>
      <size start="1"/>
      <color over_life="0 #ffc83c; 0.6 #ffc83c; 0.6 #be2828"/>
      <sprite image="atlas.png" rect="180 724 8 8" filter="nearest" snap="true"/>
      <noise strength="18" scale="14"/>
    </emitter>
  </effect>

  <effect name="pixel_explosion">
    <emitter name="puffs">
      <life seconds="0.4..0.8"/>
      <shape kind="circle" radius="6"/>
      <launch aim="outward"/>
      <speed start="20..150"/>
      <size start="100" mode="percent"/>
      <color over_life="0 #ffffff; 0.12 #ffffff; 0.12 #ffc83c; 0.32 #ffc83c; 0.32 #f5641e; 0.55 #f5641e; 0.55 #6e6478"/>
      <sprite image="atlas.png" rect="0 720 80 16" filter="nearest" snap="true"/>
      <flipbook columns="5"/>
      <forces gravity="0 -40" drag="5"/>
      <burst count="26"/>
    </emitter>
    <emitter name="bits">
      <life seconds="0.4..0.9"/>
      <speed start="70..170"/>
      <size start="2..3" end="1"/>
      <color over_life="0 #fff5b4; 0.4 #fff5b4; 0.4 #f5781e"/>
      <sprite image="atlas.png" rect="180 724 8 8" filter="nearest" snap="true"/>
      <forces gravity="0 160" drag="1.6"/>
      <burst count="24"/>
    </emitter>
  </effect>

  <effect name="pixel_sparkles" prewarm="1">
    <emitter name="twinkles">
      <emission rate="11"/>
      <life seconds="0.5..0.8"/>
      <shape kind="circle" radius="30"/>
      <launch angle="90"/>
      <speed start="3..9"/>
      <size start="100" mode="percent"/>
      <color palette="0 #ffe664; 0.34 #ffe664; 0.34 #78e6ff; 0.67 #78e6ff; 0.67 #ffffff"/>
      <sprite image="atlas.png" rect="96 720 64 16" filter="nearest" snap="true"/>
      <flipbook columns="4"/>
    </emitter>
  </effect>

  <effect name="pixel_rain" prewarm="1">
    <emitter name="drops" offset="0 -48">
      <emission rate="60"/>
      <life seconds="1"/>
      <shape kind="line" length="130"/>
      <launch angle="270"/>
      <speed start="130..190"/>
      <size start="1"/>
      <height separate="true" start="4..6"/>
      <color palette="0 #4670c8; 0.5 #4670c8; 0.5 #8cbeff"/>
      <sprite image="atlas.png" rect="180 724 8 8" filter="nearest" pivot="0.5 1" snap="true"/>
      <collision response="die"/>
      <spawn emitter="splash" on="collision" count="2"/>
    </emitter>
    <emitter name="splash">
      <life seconds="0.2..0.3"/>
      <launch angle="60..120" directions="2"/>
      <speed start="28..46"/>
      <size start="1"/>
      <color over_life="0 #c8e6ff"/>
      <sprite image="atlas.png" rect="180 724 8 8" filter="nearest" snap="true"/>
      <forces gravity="0 260"/>
    </emitter>
    <collider position="0 40" length="200"/>
  </effect>

  <!-- Drops stay where they land. -->
  <effect name="pixel_splat">
    <emitter name="drops">
      <life seconds="1.6..2.2"/>
      <launch angle="15..120"/>
      <speed start="30..140"/>
      <size start="1..3.4"/>
      <color opacity="0 1; 0.85 1; 0.85 0.5" palette="0 #50c83c; 0.5 #50c83c; 0.5 #aaf050; 0.8 #aaf050; 0.8 #287846"/>
      <sprite image="atlas.png" rect="180 724 8 8" filter="nearest" snap="true"/>
      <forces gravity="0 260"/>
      <collision response="stick"/>
      <burst count="70"/>
    </emitter>
    <collider position="0 20" length="240"/>
    <collider shape="box" position="44 0" size="12 40"/>
  </effect>
</mote>
