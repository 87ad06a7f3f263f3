<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="random_1" prewarm="0.458">
    <parameter name="dial" value="0.972"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="83">
      <timing loop="true" pause="3.175"/>
      <emission rate="20" per_loop="0.386..1.522"/>
      <life seconds="1.22125" over_time="0.436 1.992 -1.062 1.128; 0.511 0.406 2.622 -1.512; 0.69 1.458"/>
      <shape kind="ring" image="atlas.png" rect="332 165 187 26" rotation="-69.48" over_time="0.092 1.584 0.402 -2.808; 0.327 0.104 -0.234 0.408; 0.654 0.222 1.392 -2.49; 0.832 0.488"/>
      <launch aim="inward" over_time="0.23 43.92; 0.281 -317.52 0.93 0.426; 0.582 -27.36 -2.844 0.168" inherit_velocity="0.867"/>
      <speed start="421..430" ease="0.087 0.649; 0.296 0.85; 0.355 0.216; 0.567 0.03"/>
      <height end="361.6"/>
      <rotation spin="-296.64..-348.48"/>
      <color over_life="0.414 #a314bdeb; 0.528 #acd11398; 0.736 #864dd922; 0.838 #e44e9a4d"/>
      <channels end_green="0.475" blue="0.605" clamp_ends="true"/>
      <sprite image="atlas.png" rect="72 136 159 24; 167 249 168 52; 272 451 157 11; 47 4 176 164" source="1-alpha"/>
      <flipbook clips="4" fps="12.36"/>
      <forces radial="370..712" speed_limit="462"/>
      <drift_x end="-74.4..-364.8" relative="true"/>
      <noise strength="359.6" scroll="-276 -140"/>
      <collision friction="0.99"/>
      <trail taper="0.114 1.444 2.736 -2.094; 0.172 0.514 -2.454 0.3; 0.344 1.1" color="0.458 #522250f8; 0.524 #54bd0b5a; 0.685 #5ad178ec; 0.785 #2f0a1a38" rect="371 466 150 162"/>
      <events death="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing delay="0.061875" duration="1.11" loop="true" pause="2.68" extra_wait="0.33" extra_duration="3.175"/>
      <emission rate="58.625" over_time="0.092 0.26 -0.318 -0.018; 0.211 1.62 1.956 0.816; 0.498 1.404 2.394 2.4; 0.694 1.304 -0.762 0.042" wave="4" cap="246"/>
      <life seconds="0.25" start_age="0.624..0.975"/>
      <shape kind="circle" length="365" size="166 409" image="atlas.png" rotation="7.56" squash="1.23"/>
      <speed ease="0.285 0.64 -0.984 0.42; 0.799 0.944" over_time="0.936 1.57; 0.938 0.15"/>
      <size over_life="0.405 0.982 1.662 2.928; 0.43 0.006; 0.7 1.93; 0.706 0.284" over_time="0.669 0.846 2.946 0.882"/>
      <height start="238.4"/>
      <rotation start="160.2" spin="-236.16..-296.64" face="travel"/>
      <channels red="0.745..0.037" end_red="0.854" end_blue="0.708" alpha="0.458" end_alpha="0.447"/>
      <sprite image="atlas.png" blend="screen" premultiply_image="true" premultiply_color="true" pivot="0.913 0.523" visible="false"/>
      <flipbook frames="1" clips="6" ends_particle="true"/>
      <forces orbit="72.72..2.88" speed_limit="631"/>
      <drift_x start="233.6"/>
      <drift_y start="111.2" relative="true"/>
      <noise strength="106.4" over_life="0.316 1.52 0.198 -1.158; 0.565 0.562"/>
      <stir group="7"/>
      <collision radius="25.7"/>
      <trail length="1.50896" linger="2.7"/>
      <events death="true"/>
      <burst time="1.16875" count="22.9..25"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="3.7733333..0.75" rate="2.5933335"/>
      <bind parameter="dial" property="height.start" factor="0.5..1.5"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape kind="ring" radius="282.4" inner_radius="51.2" image="atlas.png" by_radius="true" over_time="0.8 1.592"/>
      <launch turn="124.92" distance="210..371.2"/>
      <speed start="280..858" over_time="0.518 0.336"/>
      <color palette="0.271 #daf269fb; 0.32 #015bf22e"/>
      <channels blue="0.397"/>
      <sprite image="atlas.png"/>
      <stir speed="1.088..0.36" hold="0.879"/>
      <collision groups="1 2 7"/>
      <bind parameter="dial" property="size.stretch" factor="0.5..1.5"/>
      <bind parameter="dial" property="noise.strength" factor="0.5..1.5"/>
    </emitter>
    <collider position="-172.8 147.2" size="845 591" radius="384.4" id="74" group="2"/>
    <collider position="206.4 -124.8" length="1580" size="401 891" radius="374.4" points="368.8 230.4" id="61"/>
    <collider shape="box" length="556" points="17.6 366.4; 233.6 340.8; -156 -160" id="5" group="5"/>
  </effect>
  <effect name="random_2" prewarm="0.466" period="9.49" priority="-3">
    <parameter name="dial" value="0.425"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="85" offset="-111.2 174.4" layer="-1" space="local">
      <timing extra_duration="1.25"/>
      <emission rate="20" per_loop="0.742..1.616" per_tick="2" per_tick_extra="0.32333332" minimum="22"/>
      <life seconds="1.03125" start_age_over_time="0.016 0.11; 0.1 0.37 1.308 0.9; 0.4 1.272; 0.575 0.3 -2.712 -0.54"/>
      <shape length="950" size="593 864" squash="0.082"/>
      <launch spread="183.6" turn="147.96" inherit_velocity="0.219" distance="221.2..288"/>
      <speed ease="0.146 0.505 1.692 0.768; 0.7 0.632 2.274 -1.338; 0.725 0.748 -2.694 2.736"/>
      <size start="61.6" end="31.2..89.6"/>
      <height end="390" over_life="0.251 0.574; 0.555 0.636; 0.856 1.756 0.672 0.21; 0.971 1.392 1.944 1.092"/>
      <rotation spin="699.84"/>
      <color opacity="0.169 0.102 -2.328 0.978"/>
      <channels end_blue="0.688..0.723"/>
      <sprite rect="442 404 66 186; 126 81 135 161; 121 221 151 24" premultiply_image="true" pivot="0.636 0.901" snap="true" newest_behind="true"/>
      <flipbook clips="6" play="still" fps="0.66"/>
      <forces gravity="888 -88" wind="171.2 252.8" tangential="92..184" orbit="-241.92" speed_limit="870"/>
      <steering ease="0.084 0.073 1.47 -2.088; 0.235 0.468; 0.454 0.625; 0.769 0.987 -1.188 -1.014" relative="true" sway="0.058 0.6 0.342 -1.164; 0.715 21.8 0.972 0.306" sway_length="599.05"/>
      <drift_x start="41.6" end="-279.2"/>
      <drift_y ease="0.975 0.432"/>
      <stir hold="0.884" group="5"/>
      <collision radius="28.35"/>
      <trail length="1.24166" width="1.624"/>
      <burst count="0.75..19.375" interval="0.028"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_3" seed="70" period="4.79">
    <parameter name="dial" value="0.815"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="-2">
      <timing extra_wait="2.17" extra_duration="2.825"/>
      <emission rate="20" per_loop="0.418" wave="3" per_distance="0.64"/>
      <life seconds="0.25"/>
      <shape length="385" radius="2.8" inner_radius="52" arc="103.32..358.92" points="-240.8 -335.2; 337.6 -67.2; 254.4 352; -362.4 350.4" edge="true"/>
      <launch directions="53"/>
      <speed start="475..261"/>
      <size ease="0.56 0.478 0.582 0.426; 0.652 0.612 -0.006 1.476" over_life="0.881 0.628"/>
      <height relative="true" over_time="0.519 0.31; 0.59 0.46; 0.905 0.3"/>
      <color over_life="0.625 #18c5152b; 0.84 #f169a572"/>
      <channels blue="0.955..0.332" end_blue="0.181" alpha="0.462"/>
      <sprite pivot="0.514 0.567" newest_behind="true"/>
      <forces gravity="840 326" radial="128" tangential="-276..152" orbit="-133.2" speed_limit="854" true_arc="true"/>
      <steering end="107.64" ease="0.013 0.462 0.822 -1.23; 0.362 0.107; 0.635 0.579 1.482 -1.632"/>
      <drift_x end="363.2..-135.2"/>
      <drift_y start="176" ease="0.016 0.608; 0.226 0.867 2.07 -2.73" relative="true"/>
      <noise scale="194.205" churn="0.2" over_life="0.017 1.954 -2.124 -2.832; 0.484 1.314 -1.692 1.458; 0.609 0.146 2.598 0"/>
      <stir speed="1" group="6"/>
      <trail length="0.1883" linger="3.32" taper="0 0.612 0.672 -0.714; 0.359 0.094; 0.661 0.574; 0.677 1.52"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="113.625" over_time="0.032 1.106 -2.46 2.97; 0.276 0.166; 0.386 1.552; 0.8 0.818 1.68 2.79" cap="1906"/>
      <life seconds="0.52125" over_time="0.111 1.538; 0.453 1.424; 0.815 0.072"/>
      <shape length="619" radius="235.6" inner_radius="226.4" arc="41.4" image="atlas.png" by_radius="true" squash="1.922"/>
      <launch aim="inward" angle="256.68" turn="170.28" directions="28" over_time="0.882 148.32" inherit_velocity="0.332" distance="354.8"/>
      <speed start="539" end="707..719" ease="0.786 0.044"/>
      <size relative="true" over_time="0.237 1.772 -0.006 1.824; 0.333 1.618 -2.07 0.03; 0.465 0.164; 0.989 1.048 -0.084 -0.54" mode="percent" stretch="0.0216"/>
      <height end="387.2..25.2" ease="0.151 0.317 1.77 -1.236; 0.752 0.778; 0.966 0.164 0.96 0.474" relative="true"/>
      <rotation start="-67.68..2.16" acceleration="21.6"/>
      <color opacity="0.13 0.377" palette="0.031 #fb424dc4; 0.704 #c972e07d"/>
      <channels end_blue="0.656..0.319" alpha="0.096..0.614"/>
      <sprite image="atlas.png"/>
      <flipbook rows="5" random_start="true" ends_particle="true"/>
      <forces gravity="54 -676" speed_limit="803"/>
      <steering sway_length="864.37"/>
      <drift_x ease="0.349 0.981 0.078 0.45; 0.483 0.312; 0.67 0.066; 0.73 0.749"/>
      <drift_y relative="true"/>
      <noise churn="2.476"/>
      <stir speed="-0.556" group="2"/>
      <collision response="die" bounce="0.424" friction="0.767" groups="6 7 8"/>
      <trail linger="7.77" width="0.406" rect="231 367 129 41"/>
      <burst time="0.255" count="15.5..11.35" times="17" interval="0.37"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="3.5433335" rate="5.9"/>
      <bind parameter="dial" property="speed.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing pause="0.32" extra_wait="3.405"/>
      <emission rate="95" over_time="0.035 0.91 -2.784 1.392; 0.262 1.946 2.4 0.186; 0.346 0.056 0.882 -1.356; 0.51 1.902 2.436 2.49" chance="0.055"/>
      <life seconds="0.25"/>
      <shape kind="circle" length="833" inner_radius="170.8" image="atlas.png" rect="239 181 87 137" edge="true" by_radius="true" places="1"/>
      <launch angle="184.68..185.76" turn="-5.04"/>
      <speed ease="0.181 0.262; 0.331 0.733"/>
      <size end="311.6..231.2" ease="0.033 0.073; 0.658 0.89 1.104 0.318; 0.763 0.532 -2.244 1.734" between_draws="true" each_frame="true" stretch="0.042"/>
      <height over_life="0.236 0.476; 0.873 0.438 -1.206 -1.452; 0.896 1.91 -1.77 -0.684"/>
      <rotation start="15.12" acceleration="-276.48" over_life="0.036 300.24; 0.4 -20.88"/>
      <color palette="0.468 #9cd46439; 0.866 #c824d162; 0.991 #1da3bb80"/>
      <channels red="0.181..0.832" end_green="0.001" end_alpha="0.944..0.838"/>
      <sprite image="atlas.png" blend="none" newest_behind="true" visible="false"/>
      <flipbook clips="5" play="back_and_forth"/>
      <forces gravity="-334 -716" wind="191.2 -354.4" speed_limit="187"/>
      <steering end="190.08..190.8" sway="0.245 84.2 0.408 -1.236; 0.638 -55.6 1.878 2.448; 0.72 22.8"/>
      <drift_x end="-27.2"/>
      <drift_y end="33.6..336" relative="true"/>
      <noise scale="165.37" scroll="305.6 163.2"/>
      <stir speed="-0.224..-0.972" scale="3405"/>
      <collision friction="0.737"/>
      <burst time="0.1325" count="21.4" times="18" interval="1.414"/>
    </emitter>
    <vortex scale="900" hold="0.969"/>
    <attractor group="2"/>
    <attractor position="181.6 104" kill_radius="57.4" group="7"/>
  </effect>
  <effect name="random_4" seed="8" prewarm="0.23699999" period="4.05">
    <parameter name="dial" value="0.693"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-330.4 28.8" layer="3">
      <timing delay="0.194375" loop="true"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape kind="polygon" arc="241.2" image="atlas.png" rotation="-71.64" scatter="102.4 60.4" places="31" over_time="0.143 1.38 -1.758 0.972; 0.766 1.026 2.148 -0.432; 0.874 0.87 -0.93 0.33"/>
      <launch turn="33.12" distance="247.6..109.6"/>
      <speed end="333" over_time="0.337 0.874 -2.622 3; 0.693 0.658; 0.944 0.22"/>
      <size ease="0.151 0.492; 0.185 0.645; 0.461 0.779 -1.062 0.564" relative="true" over_time="0.163 0.522 -2.646 1.53; 0.311 1.602; 0.453 1.006; 0.784 0.702" mode="square"/>
      <height start="208.4" ease="0.554 0.48" over_life="0.008 0.602; 0.176 1.16; 0.835 0.692 -0.24 0.69" over_time="0.087 1.46 0.936 1.05; 0.82 1.666 -0.504 -1.458; 0.834 0.588 -0.456 -1.71"/>
      <rotation spin="-444.96..-498.24"/>
      <color opacity="0.573 0.296; 0.708 0.145 1.878 1.68; 0.905 0.489; 0.958 0.501 0.84 -0.99" palette="0.054 #5310d284; 0.445 #bcd9889a; 0.59 #f5f7e276"/>
      <channels end_green="0.125..0.491" end_blue="0.791..0.175"/>
      <sprite image="atlas.png" source="1-behind" destination="alpha" filter="nearest" flip_x="always" snap="true"/>
      <flipbook columns="2" rows="5" play="loop"/>
      <forces tangential="-570" orbit="-127.44" true_arc="true"/>
      <steering ease="0.49 0.626; 0.624 0.842; 0.927 0.752; 0.972 0.445 -2.574 -1.134" sway="0.264 -5.4 -0.36 0.636; 0.281 -53.4 -1.938 0.294; 0.443 -57.4; 0.701 41.2 -2.016 2.472"/>
      <drift_x ease="0.603 0.855 -0.972 -1.818; 0.806 0.949; 0.907 0.097 2.766 0.126" relative="true"/>
      <drift_y end="-106.4..374.4"/>
      <noise scale="315.075"/>
      <collision bounce="0.928" friction="0.898"/>
      <trail length="1.1486" linger="0.83" points="5" rect="428 30 126 190"/>
      <burst time="0.27125" count="0.5" interval="0.08"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="4.246667" inherit_velocity="0.349"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_distance="1.724"/>
      <life seconds="0.25"/>
      <shape size="142 623" arc="144" image="atlas.png" edge="true" per_loop="1.786"/>
      <size start="262.4"/>
      <sprite image="atlas.png"/>
      <forces wind="167.2 -50.4"/>
      <steering relative="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="0.6666667" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="-36.8 -208">
      <timing pause="1.01"/>
      <emission rate="20" cap="1016"/>
      <life seconds="0.25" start_age="0.816" start_age_over_time="0.348 0.672 -1.518 0.816; 0.877 1.754 -1.224 -0.018"/>
      <shape kind="ring" length="903" size="653 942" radius="1.2" points="-218.4 -252; 127.2 266.4" image="atlas.png" scatter="170.8 17.2" places="19" over_time="0.344 1.044 -1.158 2.448; 0.613 0.706; 0.743 0.218 -0.162 2.16" height_over_time="0.697 0.5 -2.562 -2.478" per_loop="0.894"/>
      <launch turn="-89.64" directions="46" over_time="0.525 125.28 0.672 0.132; 0.796 -123.84" inherit_velocity="0.718"/>
      <speed start="642"/>
      <size start="131.2" ease="0.163 0.292 1.158 0.042; 0.689 0.271 2.364 0.39" relative="true" over_time="0.034 0.566; 0.777 1.694 0.978 -1.968; 0.988 0.298" stretch="0.1032"/>
      <height start="75.2" end="349.6..131.6" over_time="0.182 1.334 -0.144 -2.124; 0.66 1.118"/>
      <rotation start="172.44..-147.24" spin="-277.92..96.48"/>
      <color opacity="0.26 0.351 -2.172 2.148; 0.297 0.957; 0.704 0.468"/>
      <channels red="0.504" end_red="0.072..0.449" end_green="0.071" end_blue="0.479"/>
      <sprite image="atlas.png" flip_y="random"/>
      <flipbook rows="6" play="loop"/>
      <forces wind="277.6 225.6" radial="-722" tangential="358" groups="1 2 3 5 6 7 8"/>
      <steering ease="0.454 0.586; 0.912 0.921 -0.912 1.842; 0.999 0.024 -0.678 0.714"/>
      <drift_x end="240"/>
      <noise scale="374.72"/>
      <collision response="stick" bounce="0.385" each_other="true"/>
      <trail linger="1.79" color="0.009 #07ef81bd; 0.569 #6bb552b2"/>
      <burst time="0.415" count="18.875" times="12" interval="1.08"/>
      <burst time="0.76" count="11.6" times="10" interval="1.008"/>
      <bind parameter="dial" property="launch.spread" factor="0.5..1.5"/>
    </emitter>
    <vortex position="-295.2 -147.2" speed="-17.58" scale="183"/>
    <vortex speed="-11.88" hold="0.327" group="5"/>
    <attractor strength="432" radius="345" group="6"/>
    <collider shape="polygon" position="-260 65.6" rotation="88.92" length="1218" id="83"/>
    <collider rotation="-153.36" length="924" radius="11.6" id="33" group="6"/>
  </effect>
  <effect name="random_5" seed="63">
    <parameter name="dial" value="0.197"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing pause="4.505"/>
      <emission rate="20" per_tick="2"/>
      <life seconds="0.25" shared="true"/>
      <shape length="125" image="atlas.png" squash="1.122"/>
      <height start="102.4..80" end="183.2..42.8" relative="true"/>
      <rotation spin="404.64..649.44"/>
      <sprite image="atlas.png"/>
      <collision bounce="0.795"/>
      <trail color="0.045 #167a30d3; 0.217 #7a7824b4; 0.424 #cc89a490"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="1.2800001"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.3366667" rate="6.1200004" inherit_velocity="0.294"/>
      <bind parameter="dial" property="offset" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="1.86" pause="1.82"/>
      <emission rate="20" per_loop="1.946..1.878" wave="8" per_distance="0.384"/>
      <life seconds="0.25" start_age="0.204..0.671"/>
      <shape kind="ellipse" length="425" size="420 995" arc="191.16..104.04" by_radius="true" squash="1.802" height_over_time="0.242 1.128 -2.424 -1.944; 0.702 1.34 0.888 -0.402; 0.766 1.308" per_loop="1.404..0.582"/>
      <launch inherit_velocity="0.628"/>
      <speed ease="0.054 0.59 1.086 1.032; 0.263 0.339 0.36 -1.95; 0.301 0.613 0.48 2.778" over_life="0.418 0.92 2.928 -2.616; 0.752 0.174; 0.902 1.796 -2.538 -1.632" over_time="0.151 0.574 0.918 1.092; 0.175 0.91 -2.418 1.776"/>
      <size end="388.8" ease="0.064 0.032 1.266 0.708; 0.443 0.07 -2.628 -0.084; 0.532 0.779; 0.996 0.12 0.696 -2.502" over_life="0.527 0.964; 0.879 0.514" mode="percent"/>
      <height start="275.6..23.2" end="108.8"/>
      <rotation start="-115.2..-11.52" end="300.24..215.28" relative="true" acceleration="-187.2"/>
      <color opacity="0.112 0.524; 0.112 0.769 1.662 0.09; 0.803 0.199 -1.542 2.508; 0.867 0.153" palette="0.007 #6ba080d4; 0.341 #86e670f1"/>
      <channels red="0.881..0.088" end_red="0.893..0.579" alpha="0.213..0.309"/>
      <sprite rect="133 344 39 51; 166 387 180 7; 495 38 92 142" source="1-alpha" newest_behind="true"/>
      <flipbook rows="7" frames="45" play="in_turn" fps="20.94"/>
      <forces gravity="-530 -590" radial="752..82" groups="1 2 3 6 7"/>
      <steering end="322.92..142.2" sway="0.06 -66.2; 0.255 52; 0.458 52 -1.602 1.998" sway_length="726.76"/>
      <drift_x start="22.4"/>
      <drift_y relative="true"/>
      <noise scale="314.285" churn="1.004"/>
      <stir scale="1315"/>
      <collision friction="0.353" radius="47.6"/>
      <trail kind="trace" points="34" width="1.38" color="0.018 #dc747ad8; 0.414 #76f304b6; 0.787 #30119f02" rect="437 362 120 4"/>
      <burst time="0.3675" count="17.425" times="13" interval="1.362"/>
      <burst time="0.19875" count="0.5" times="17" interval="0.038"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.657"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="0.6666667" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_duration="0.495"/>
      <emission rate="20" over_time="0.746 0.098 0.804 2.802" per_loop="1.538..0.964"/>
      <life seconds="0.82875..0.45625"/>
      <shape length="92" radius="93.6" arc="328.32" image="atlas.png" rect="400 467 22 41" by_radius="true" scatter="188.8 146.6"/>
      <launch turn="-71.64" over_time="0.501 285.12 -2.04 2.976" inherit_velocity="0.132" distance="173.6" end_distance="10.8..374"/>
      <size start="260" ease="0.621 0.469 1.752 -2.442; 0.697 0.366 -0.606 1.386" over_life="0.035 0.084 1.608 -0.534; 0.071 1.474 2.538 1.8; 0.714 1.762 -1.956 2.196; 0.899 0.968" over_time="0.558 0.564; 0.831 1.938" clamp_ends="true"/>
      <height ease="0.543 0.83" relative="true" over_time="0.135 1.49; 0.233 0.924; 0.466 0.848 2.598 -1.26"/>
      <rotation start="-145.8..162" end="252.72" acceleration="-226.08"/>
      <color over_life="0.143 #809e7a97; 0.23 #df333018; 0.327 #0fcaca21" palette="0.026 #988fce34; 0.051 #d8b44e82; 0.767 #63b0b944; 0.986 #41dceb52"/>
      <channels red="0.945" end_green="0.317" end_alpha="0.195"/>
      <sprite image="atlas.png" destination="1-alpha" premultiply_image="true"/>
      <flipbook fps="38.22" ends_particle="true"/>
      <forces gravity="-576 172" drag="2.19..6.9" orbit="328.32" speed_limit="99" groups="2 6 8"/>
      <steering relative="true"/>
      <drift_x start="-316.8..-15.2"/>
      <drift_y relative="true"/>
      <stir speed="-1.048..0.668"/>
      <collision friction="0.588" radius="2.6" groups="1 3 4"/>
      <trail kind="ribbon" taper="0.606 1.842; 0.887 0.928 1.068 2.718"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="-6.42" scale="667" group="5"/>
    <attractor position="-91.2 -239.2" radius="237.6"/>
    <attractor strength="-1050"/>
    <collider rotation="22.68" size="582 719" radius="332.4" points="-207.2 -152.8; 360.8 160; -388 -76; -56.8 165.6"/>
  </effect>
  <effect name="random_6" seed="21" period="2.76">
    <parameter name="dial" value="0.084"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="89" offset="-110.4 -143.2" layer="-1">
      <timing delay="0.483125" loop="true" extra_wait="3.305" extra_duration="2.115"/>
      <emission rate="20" chance="0.91" per_distance="1.974"/>
      <life seconds="0.25"/>
      <shape kind="arc" size="419 740" inner_radius="18.4" points="93.6 -340.8; 384.8 337.6; -348.8 -11.2" image="atlas.png"/>
      <launch spread="215.28" turn="26.64" over_time="0.313 -114.48 0.762 -2.55; 0.342 -33.84; 0.887 -223.2 2.928 -1.848"/>
      <speed start="344..468" relative="true" over_life="0.242 0.856 -1.908 1.008; 0.937 0.784" over_time="0.331 1.242 2.46 -0.594; 0.331 0.468; 0.561 1.836 2.184 1.596"/>
      <size ease="0.674 0.866; 0.87 0.309" over_life="0.552 1.968 -0.072 0.63"/>
      <height start="192.4" ease="0.818 0.794; 0.852 0.224" relative="true" over_time="0.279 0.886; 0.748 1.488; 0.818 0.012"/>
      <rotation start="-36.36" end="0.72..23.04" ease="0.016 0.895; 0.311 0.443"/>
      <color over_life="0.555 #9bd2cdaf; 0.882 #b7e057c8" palette="0.779 #aadf27d1"/>
      <channels end_blue="0.468..0.51" alpha="0.356"/>
      <sprite image="atlas.png" blend="none" filter="nearest" newest_behind="true"/>
      <forces drag="6.08" groups="2 3 5 6"/>
      <steering end="174.96..158.4" ease="0.149 0.926; 0.603 0.968; 0.794 0.086" relative="true"/>
      <drift_x ease="0.386 0.366; 0.525 0.183"/>
      <drift_y start="327.2" ease="0.298 0.372 -2.826 -0.588; 0.698 0.348; 0.742 0.045"/>
      <noise scroll="28.8 221.6" over_life="0.172 0.824 -2.658 -0.708; 0.382 1.248"/>
      <stir speed="0.348" scale="3755"/>
      <collision bounce="0.478" friction="0.203" radius="8.25"/>
      <trail color="0.083 #15e38e6a; 0.124 #e159c421; 0.527 #8dd3139c"/>
      <events death="true"/>
      <burst count="12.775..8.075" times="15" interval="0.088"/>
      <burst time="0.16" count="14.25"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.58"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-119.2 -355.2">
      <timing pause="4.66"/>
      <emission rate="20"/>
      <life seconds="0.25" over_time="0.245 0.552 -1.764 -1.068; 0.251 0.28 1.896 -1.116; 0.467 0.832 -1.14 -0.66; 0.541 0.952 1.11 -0.882"/>
      <color opacity="0.055 0.209 2.076 2.994; 0.095 0.766; 0.979 0.719 0.438 0.372"/>
      <sprite filter="nearest"/>
      <drift_y ease="0.32 1; 0.755 0.883 -2.592 -2.202; 0.826 0.788 2.55 -0.222"/>
      <burst time="0.42875" count="0.5" times="7"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="-40 -48">
      <timing delay="0.4875" pause="3.285"/>
      <emission rate="20" per_loop="1.342..0.438" per_tick_extra="2.46..1.6633334"/>
      <life seconds="0.25"/>
      <shape radius="380.4" inner_radius="48" image="atlas.png" edge="true" squash="1.782" scatter="35.2 102.6"/>
      <launch aim="outward" turn="65.16" end_distance="279.6"/>
      <speed start="892..140" ease="0.202 0.681 -1.626 0.258"/>
      <size start="240" over_life="0.364 0.73 -2.274 2.424; 0.444 1.99; 0.451 0.874" over_time="0.452 0.262" mode="square" between_draws="true"/>
      <height end="251.2" over_time="0.076 0.77; 0.624 1.332; 0.663 1.458 1.548 -0.618; 0.745 1.116 2.712 -2.538"/>
      <rotation spin="46.08..-612"/>
      <color opacity="0.036 0.016 0.918 2.604; 0.568 0.382; 0.596 0.599 -0.594 2.952"/>
      <channels red="0.513..0.064" green="0.075..0.334" end_alpha="0.567"/>
      <sprite image="atlas.png" source="behind" premultiply_image="true" filter="nearest"/>
      <flipbook frames="23"/>
      <forces wind="-274.4 -326.4" drag="9.24" orbit="-159.84..98.64" true_arc="true"/>
      <steering sway_length="183.25"/>
      <drift_x start="-249.6"/>
      <stir hold="0.546"/>
      <collision radius="36"/>
      <trail length="1.54262" linger="3.37" points="8"/>
      <burst count="0.5" times="5" interval="1.284"/>
      <burst count="16.25"/>
    </emitter>
    <vortex speed="-27.12" hold="0.166" group="6"/>
    <vortex position="14.4 331.2" speed="-26.94" hold="0.948" group="7"/>
  </effect>
  <effect name="random_7">
    <parameter name="dial" value="0.953"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="76">
      <emission rate="20"/>
      <life seconds="0.25" start_age="0.041..0.707"/>
      <launch aim="outward" over_time="0.413 306.72 -2.31 -1.116; 0.9 192.96"/>
      <size start="214.8..18.4"/>
      <channels end_green="0.756..0.232"/>
      <flipbook frames="22" clips="3"/>
      <forces true_arc="true"/>
      <noise churn="1.052"/>
      <stir on="true"/>
      <collision radius="36.2"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="2.6" rate="4.0533333" inherit_velocity="0.091"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="2.8066666..1.2633333" rate="2.5600002" inherit_color="true"/>
      <bind parameter="dial" property="height.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" over_time="0.26 1.828; 0.527 0.062; 0.836 1.076" per_tick_extra="2.0566666" per_distance="0.92" minimum="6"/>
      <life seconds="0.58..0.74" over_time="0.605 0.25 2.004 -1.128" start_age_over_time="0.277 1.032 -2.814 1.008; 0.427 0.568"/>
      <shape kind="ring" size="43 586" arc="166.32..228.96" points="-64 281.6; 382.4 302.4; 240 206.4; 396 -389.6" rect="284 407 102 86" scatter="130.4 68.8" per_loop="1.538..1.724"/>
      <launch angle="74.52..0.36" spread="358.92" over_time="0.141 -272.88; 0.257 -301.68 -0.858 2.568"/>
      <speed start="599..474" over_time="0.113 1.982; 0.335 1.522 2.142 -2.586"/>
      <size relative="true"/>
      <height separate="true" end="138" ease="0.021 0.606; 0.123 0.239; 0.792 0.42; 0.975 0.825 -2.568 2.898" over_life="0.647 1.926" over_time="0.154 1.662; 0.301 0.846 -1.044 1.626; 0.331 0.22 0.276 -1.842; 0.784 1.912 -1.452 -0.516"/>
      <rotation end="159.12" ease="0.185 0.842 1.254 1.95" face="launch"/>
      <color over_life="0.953 #d5b024b6"/>
      <channels red="0.937" end_blue="0.527"/>
      <sprite premultiply_image="true" premultiply_color="true" filter="nearest" pivot="0.004 0.795"/>
      <flipbook columns="8" rows="15"/>
      <forces tangential="446" speed_limit="418"/>
      <steering relative="true"/>
      <noise scroll="224 375.2" over_life="0.958 0.506 2.412 2.874"/>
      <stir speed="-0.568..1.556" scale="2640" group="3"/>
      <collision friction="0.147" radius="33.85"/>
      <trail length="0.33086" points="48"/>
      <events death="true"/>
      <burst time="1.1275" count="0.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing pause="0.09"/>
      <emission rate="20" over_time="0.143 0.108 -2.7 -0.498; 0.162 0.314 -2.322 1.5" per_loop="0.17..1.676" per_tick_extra="1.2466667..1.9066666"/>
      <life seconds="0.70875..0.63125" start_age_over_time="0.068 0.854 -1.776 0.666; 0.572 1.624 -2.994 0.21"/>
      <shape radius="60" inner_radius="362.8" arc="19.8..197.28" points="-341.6 338.4; -398.4 -186.4; 112.8 -371.2" image="atlas.png" rotation="-169.2" squash="1.588" height_over_time="0.159 1.12 0.414 -1.284; 0.291 1.962 -1.41 -0.558; 0.372 1.572"/>
      <launch spread="64.8" inherit_velocity="0.378" distance="112.4..140.8" end_distance="218.4"/>
      <size end="112.8..45.2" each_frame="true"/>
      <rotation ease="0.761 0.126" over_life="0.168 97.92; 0.337 -332.64 1.194 -3; 0.55 -218.16"/>
      <color opacity="0.923 0.22 2.286 1.422" palette="0.346 #89309aa1; 0.878 #e01c6a1d"/>
      <channels red="0.892..0.265"/>
      <sprite image="atlas.png"/>
      <flipbook columns="10" frames="8"/>
      <forces wind="116 367.2" drag="8.41..3.51"/>
      <steering end="243.36"/>
      <drift_x start="-315.2" relative="true"/>
      <drift_y start="72.8" ease="0.143 0.419 1.854 -0.852; 0.426 0.083; 0.486 0.91; 0.896 0.869"/>
      <noise strength="19.2" churn="1.868" over_life="0.33 1.204 1.272 0.852; 0.348 1.874 -0.216 -1.434"/>
      <collision bounce="0.956" radius="27.3"/>
      <trail length="1.14662" linger="7.2" width="0.65" taper="0.155 1.162; 0.157 1.164" rect="240 345 102 71"/>
      <events collision="true"/>
    </emitter>
  </effect>
  <effect name="random_8">
    <parameter name="dial" value="0.184"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" per_loop="1.472"/>
      <life seconds="0.72375..0.3125"/>
      <shape radius="302.4" image="atlas.png"/>
      <launch turn="-90.72"/>
      <size stretch="0.157"/>
      <channels end_red="0.017" end_green="0.88"/>
      <sprite image="atlas.png" flip_x="always"/>
      <flipbook fps="37.92"/>
      <drift_x end="-45.6"/>
      <drift_y ease="0.555 0.761 0.294 -2.424; 0.6 0.925; 0.818 0.158 1.014 -0.39"/>
      <stir on="true"/>
      <collision response="bounce"/>
      <events collision="true"/>
    </emitter>
  </effect>
  <effect name="random_9" priority="3">
    <parameter name="dial" value="0.998"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="48.8 71.2" space="local">
      <timing delay="0.15125" duration="6.45" pause="3.73" extra_duration="0.345"/>
      <emission rate="20" wave="8" chance="0.97" minimum="82"/>
      <life seconds="0.25" start_age="0.055" start_age_over_time="0.325 1.374; 0.519 0.304 0.804 1.308"/>
      <shape size="659 600" points="-336 -58.4" squash="1.936" places="34" over_time="0.312 0.6; 0.425 1.06; 0.565 0.478; 0.903 1.358 1.26 1.242" height_over_time="0.494 1.37; 0.624 1.73; 0.809 1.996 -0.636 -2.478" per_loop="1.33"/>
      <launch angle="196.2..320.76" turn="-66.6" inherit_velocity="0.988"/>
      <speed over_life="0.098 0.784; 0.75 0.01; 1 1.816"/>
      <size ease="0.304 0.309 -0.264 -0.384" over_life="0.914 1.256" over_time="0.014 0.79 1.554 -2.046; 0.856 1.336; 0.92 0.632" mode="percent"/>
      <height over_time="0.572 1.246 0.468 -2.184; 0.642 0.146 1.032 2.094; 0.707 0.842 1.11 0.93"/>
      <channels red="0.785..0.18" end_blue="0.6..0.021"/>
      <sprite destination="source" flip_x="random"/>
      <flipbook columns="8" frames="54" play="back_and_forth"/>
      <forces wind="-352 312" radial="240..24"/>
      <steering ease="0.441 0.845; 0.721 0.373 0.96 -0.114; 0.942 0.105 -1.47 -0.654"/>
      <drift_x ease="0.007 0.67 1.026 1.398; 0.545 0.646 -1.38 -1.992; 0.796 0.045; 0.981 0.255 1.104 -2.826" relative="true"/>
      <noise scale="98.22" churn="1.36" over_life="0.188 1.744; 0.407 0.432 -2.67 1.026; 0.782 0.556 2.472 1.944; 0.954 0.782"/>
      <stir speed="0.024" hold="0.004"/>
      <collision response="stick" bounce="0.89" friction="0.337"/>
      <trail color="0.223 #978103d9; 0.638 #c48bd74a; 0.762 #f4bf0988; 0.896 #0501a499" rect="287 62 188 71"/>
      <burst count="4.975" interval="1.096"/>
      <burst count="4.975"/>
      <bind parameter="dial" property="life.seconds" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="48">
      <emission rate="20"/>
      <life seconds="0.75875" over_time="0.143 0.86 -0.222 -2.19; 0.627 0.176; 0.749 0.552; 0.97 1.012 1.53 1.116"/>
      <shape per_loop="0.814"/>
      <speed over_life="0.236 1.58 -1.806 -0.45; 0.477 1.664 -0.018 2.16; 0.648 0.688"/>
      <height ease="0.035 0.538; 0.217 0.449; 0.499 0.788 -1.758 -1.782; 0.591 0.125 -1.152 -1.17" over_time="0.264 0.198; 0.564 1.69 2.7 -0.864; 0.946 0.992 2.892 -2.508"/>
      <color over_life="0.076 #e1c27535; 0.535 #0e538388; 0.893 #f6e5f7f2; 0.953 #d4c8f803" palette="0.096 #1d8794ce; 0.27 #f099f4c7; 0.546 #d2297bfe"/>
      <channels red="0.348..0.816"/>
      <flipbook clips="4"/>
      <forces groups="5 8"/>
      <trail linger="6.43" rect="305 124 159 55"/>
    </emitter>
  </effect>
  <effect name="random_10" seed="51" priority="-2">
    <parameter name="dial" value="0.443"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="7.27"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <launch aim="inward" directions="45"/>
      <size stretch="0.0436"/>
      <color opacity="0.319 0.596; 0.497 0.616 2.628 1.416"/>
      <channels blue="0.801" end_alpha="0.049..0.885"/>
      <flipbook play="still"/>
      <forces speed_limit="522" true_arc="true"/>
      <steering sway_length="210.97"/>
      <burst time="0.92875" count="1" interval="0.85"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="3.5666666" inherit_velocity="0.255" inherit_size="true"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="88">
      <timing loop="true" pause="3.275" extra_wait="1.585"/>
      <emission rate="20" over_time="0.2 1.742; 0.952 1.436"/>
      <life seconds="0.25" start_age="0.124..0.869"/>
      <shape radius="230.4" arc="275.76" points="-301.6 -288.8; -284.8 -387.2; 128 -155.2" image="atlas.png" per_loop="1.806"/>
      <launch turn="145.08"/>
      <speed end="607..693"/>
      <size start="299.6..202" end="150" ease="0.942 0.231 -0.558 2.964" mode="percent" each_frame="true"/>
      <height end="48.4..78.4" ease="0.257 0.47 -1.26 0.198; 0.541 0.912; 0.57 0.665" over_time="0.157 1.386 2.97 1.17; 0.249 1.288 -2.73 -2.22; 0.913 1.94"/>
      <rotation relative="true" spin="-538.56..231.84" acceleration="-597.6" over_life="0.001 267.12; 0.094 157.68 -2.136 -0.12; 0.838 114.48 0.966 -1.41; 0.845 -69.12 0.51 1.53"/>
      <channels end_red="0.388..0.178" green="0.561..0.598" blue="0.955..0.708" end_blue="0.861..0.445" clamp_ends="true"/>
      <sprite image="atlas.png" rect="453 246 149 95; 442 458 144 196; 259 13 38 170" filter="nearest"/>
      <flipbook columns="5" random_start="true"/>
      <forces tangential="174"/>
      <steering ease="0.198 0.053 0.504 -0.756; 0.756 0.717 1.866 0.492; 0.947 0.061 -2.814 2.208"/>
      <drift_x ease="0.959 0.433 -1.674 -2.898" relative="true"/>
      <drift_y ease="0.885 0.64; 0.893 0.461; 0.926 0.889"/>
      <noise churn="1.424"/>
      <stir on="true" hold="0.961"/>
      <collision response="die" bounce="0.54" friction="0.671" radius="20.95" groups="2 4 6"/>
      <trail length="1.0001" points="40" taper="0.668 0.008" rect="307 142 20 70"/>
      <bind parameter="dial" property="emission.rate" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" layer="-2">
      <timing delay="0.185" pause="2.255"/>
      <emission rate="20" per_loop="0.032" per_tick="3" per_tick_extra="0.26333335..3.03" per_distance="1.944" minimum="114"/>
      <life seconds="0.25"/>
      <shape inner_radius="218" rect="220 470 80 120" rotation="-145.44" edge="true" squash="1.504" scatter="19.2 130"/>
      <launch aim="outward" turn="-138.6" distance="144.4..383.2"/>
      <speed start="35..950" over_life="0.116 1.876; 0.656 1.12 -2.88 -0.21; 0.658 1.982 -2.166 1.83; 0.852 1.044 -1.908 -1.776"/>
      <size ease="0.05 0.114 2.724 1.386; 0.48 0.88 -0.816 1.62; 0.81 0.563" over_life="0.338 0.324 -2.214 -0.966; 0.573 1.394; 0.619 1.62" over_time="0.15 1.064 -0.696 -2.298; 0.195 0.588"/>
      <height ease="0.959 0.609 -0.894 0.924"/>
      <rotation spin="614.88" face="launch"/>
      <color palette="0.285 #dbd2059d; 0.461 #9918bc6a; 0.873 #8b1313ce"/>
      <channels blue="0.477..0.713" end_alpha="0.751..0.862" clamp_ends="true"/>
      <sprite destination="1-behind" newest_behind="true"/>
      <flipbook columns="6" frames="57" play="loop" random_start="true"/>
      <forces wind="-237.6 -48" drag="7.74" radial="-806..516" tangential="684" orbit="-167.76..136.8" speed_limit="448" groups="2 6 7 8"/>
      <steering end="108.72"/>
      <drift_y end="155.2"/>
      <noise scroll="-374.4 -320" over_life="0.339 0.588"/>
      <stir speed="-1.848"/>
      <collision friction="0.04" radius="33.5"/>
      <trail length="0.08336" points="28" width="0.234" taper="0.157 0.452 1.134 1.494; 0.333 1.816; 0.595 0.562"/>
      <burst time="0.415" count="0.5" times="9" interval="0.504"/>
      <burst count="0.65..20.125" times="10"/>
      <bind parameter="dial" property="rotation.spin" factor="0.5..1.5"/>
    </emitter>
    <vortex position="208.8 288" scale="88" group="2"/>
    <vortex position="276 -251.2" scale="110" hold="0.226"/>
    <collider shape="circle" position="118.4 -344.8" id="3"/>
    <collider shape="polygon" position="338.4 230.4" rotation="-115.56" radius="74.4" points="-279.2 52; 113.6 138.4; 264 -313.6" id="99"/>
  </effect>
  <effect name="random_11" prewarm="0.663">
    <parameter name="dial" value="0.84"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="84">
      <timing duration="0.9" pause="0.48" extra_duration="1.02"/>
      <emission rate="20" over_time="0.177 0.822" on_tick="true" per_tick_extra="0.5133333..0.89000005"/>
      <life seconds="0.25" start_age="0.336..0.583" start_age_over_time="0.434 0.86; 0.986 1.852" shared="true"/>
      <shape length="378" points="-232 238.4; -212.8 -106.4; 40.8 388.8" image="atlas.png" by_radius="true" squash="1.204" scatter="16.4 147.6"/>
      <launch turn="-134.64" over_time="0.717 57.6; 0.825 -264.96 -1.452 1.458" distance="158.8"/>
      <speed start="663..579" ease="0.272 0.149 1.608 -2.694; 0.537 0.474; 0.676 0.698; 0.794 0.111 0.306 2.946" over_time="0.046 0.972; 0.397 0.494; 0.787 1.45 1.428 2.982; 0.792 1.438 0.366 2.844"/>
      <size end="135.6..2.4" over_life="0.325 0.86"/>
      <rotation spin="125.28..-388.8" over_life="0 237.6; 0.39 323.28 2.112 0.138; 0.42 178.56 -1.572 -2.298"/>
      <channels red="0.664..0.472"/>
      <sprite image="atlas.png" blend="screen" source="source" pivot="0.567 0.327" flip_y="always" snap="true"/>
      <flipbook frames="44" clips="3" ends_particle="true"/>
      <forces wind="-136.8 -128.8" drag="1.62"/>
      <steering end="65.52"/>
      <drift_x start="93.6..252.8"/>
      <noise strength="33.2" churn="0.92" over_life="0.474 1.574; 0.508 0.986 -0.912 -2.94; 0.541 1.83; 0.944 0.916 -1.206 2.256"/>
      <stir scale="2730"/>
      <collision radius="17.2" groups="1 3 4 6 8"/>
      <trail kind="ribbon" linger="2.98" points="29" taper="0.216 1.602 -2.154 0.654; 0.523 1.184; 0.703 1.806" color="0.624 #f0c58555; 0.759 #e083d47c" rect="56 328 54 194"/>
      <burst time="0.595" count="12.7" times="18"/>
      <burst time="0.80375" count="0.5" interval="0.784"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="4.68" inherit_velocity="0.948" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape scatter="10.8 139"/>
      <color over_life="0.069 #486e2703"/>
      <stir group="4"/>
      <trail taper="0.05 1.596 -1.47 0.864; 0.213 1.37 -2.742 -1.368"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="2.3333335..3.05" rate="0.6666667"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.1066667" rate="1.1466668" inherit_velocity="0.073"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="134.4 -258.4">
      <timing delay="0.52125" pause="2.655"/>
      <emission rate="20" over_time="0.181 0.642 0.276 0.198; 0.204 1.384; 0.316 1.434 1.344 0.144" per_loop="1.034" wave="10" minimum="2"/>
      <life seconds="0.705" start_age_over_time="0.015 0.91 0.666 0.126; 0.677 0.082; 0.952 1.16 -1.38 -1.116"/>
      <shape size="645 31" inner_radius="205.2" arc="139.68" rotation="21.6" edge="true" places="45" over_time="0.711 0.804; 0.936 0.578 0.084 2.958" height_over_time="0.563 0.196"/>
      <launch turn="97.92" inherit_velocity="0.154" end_distance="164"/>
      <speed start="514" end="33" relative="true"/>
      <size end="198.4" each_frame="true"/>
      <height start="318" ease="0.89 0.318" relative="true" over_life="0.262 1.396"/>
      <rotation start="-47.88..-11.52" end="207.36" spin="514.08..-665.28" over_life="0.076 -330.48 1.908 -2.85; 0.189 291.6; 0.437 100.08 0.372 -0.12"/>
      <channels end_red="0.034" end_green="0.009" end_blue="0.399..0.604" alpha="0.739..0.875" end_alpha="0.994" clamp_ends="true"/>
      <sprite destination="alpha" pivot="0.617 0.156" flip_y="always"/>
      <flipbook clips="7" fps="43.98" ends_particle="true"/>
      <forces groups="1 4 5 6 7"/>
      <steering end="206.64..98.64" ease="0.071 0.672 -1.638 1.296; 0.479 0.57; 0.934 0.552 0.432 -2.838"/>
      <drift_x end="71.2..360" ease="0.29 0.668; 0.456 0.678 0.288 2.658; 0.55 0.798"/>
      <drift_y start="38.4..-272"/>
      <collision response="bounce" friction="0.814"/>
      <trail points="29" width="1.828" color="0.144 #abcdb2b6; 0.27 #f6589819; 0.925 #f25fa3a5" rect="171 40 119 50"/>
      <events collision="true"/>
    </emitter>
    <vortex position="79.2 136.8" speed="21.12" hold="0.771"/>
    <vortex position="272 -16.8" speed="-16.8" hold="0.53" group="7"/>
    <collider shape="polygon" position="-168.8 -285.6" length="1754" size="796 245" radius="400" points="-83.2 36.8; -184.8 239.2; 245.6 -312.8; 61.6 104"/>
    <collider position="264 57.6" rotation="-16.92" radius="125.6" points="-362.4 131.2; -259.2 390.4; 251.2 259.2" id="81" group="3"/>
    <collider radius="188" points="17.6 -309.6; 158.4 199.2"/>
  </effect>
  <effect name="random_12">
    <parameter name="dial" value="0.78"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" wave="9"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" over_time="0.049 0.138; 0.526 1.232; 0.666 0.916 -1.854 -1.044; 0.842 0.788 -1.914 -0.084" per_loop="0.642"/>
      <launch aim="inward" inherit_velocity="0.846"/>
      <size mode="square"/>
      <height end="52.8"/>
      <rotation face="travel"/>
      <color over_life="0.824 #a1b57ed7; 0.953 #d0abb1a2; 0.993 #40248057"/>
      <channels end_green="0.984"/>
      <sprite image="atlas.png" premultiply_color="true" flip_y="always"/>
      <flipbook columns="4"/>
      <steering sway="0.277 -33.4; 0.494 -1.6; 0.99 -18.4 -2.01 -1.614"/>
      <noise strength="83.2"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="life" count="0.51666665" rate="0.6666667" inherit_velocity="0.456" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.56..1.86" rate="3.9933333" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="360 283.2">
      <timing duration="3.47" loop="true" extra_wait="1.04"/>
      <emission rate="20" over_time="0.56 1.21; 0.621 0.184 1.554 -2.052" wave="3" per_tick="1" per_tick_extra="0.76"/>
      <life seconds="0.25" over_time="0.226 1.862; 0.338 1.724 2.244 2.334; 0.444 1.034" start_age="0.296..0.626"/>
      <shape kind="circle" radius="284.4" inner_radius="146" points="-100 -59.2; 176 -157.6; 372.8 -47.2" image="atlas.png" rotation="-51.84" squash="0.326"/>
      <launch aim="inward" angle="252" spread="1.08" end_distance="84.8..326"/>
      <speed end="484..409" ease="0.076 0.388; 0.65 0.458; 0.776 0.678 -0.252 -1.422; 0.948 0.982"/>
      <size start="349.2" end="185.2..176.4" ease="0.008 0.84 -1.392 -2.046" over_life="0.985 1.34" stretch="0.1642"/>
      <height start="90"/>
      <rotation start="-21.96..-53.64" relative="true"/>
      <channels blue="0.582" end_blue="0.966"/>
      <sprite image="atlas.png" rect="111 198 23 42" source="1-alpha" destination="zero" filter="nearest" flip_y="random" snap="true"/>
      <flipbook columns="2" clips="6"/>
      <forces drag="5.47" orbit="114.48..126.72" true_arc="true"/>
      <steering end="298.44..231.48" sway="0.264 43.4 -1.512 -0.282" sway_length="425.8"/>
      <drift_y start="-230.4..356.8" relative="true"/>
      <noise scroll="49.6 -75.2" over_life="0.08 1.234 0.726 -0.168; 0.706 1.474; 0.778 0.138 1.71 2.382"/>
      <stir on="true"/>
      <collision bounce="0.298" radius="8" groups="3 4 8"/>
      <trail kind="trace" length="1.46342" color="0.471 #a664ab75"/>
    </emitter>
    <vortex position="267.2 -60.8" speed="-20.04" scale="95"/>
    <vortex position="189.6 -385.6" speed="-7.92" scale="322" hold="0.893"/>
    <attractor position="170.4 296.8"/>
    <collider position="133.6 -225.6" length="1910" size="373 301" group="7"/>
  </effect>
  <effect name="random_13" seed="99" prewarm="0.445">
    <parameter name="dial" value="0.972"/>
    <emitter name="&lt;e&amp;'&quot;0é>" space="local">
      <timing extra_wait="4.445"/>
      <emission rate="20" on_tick="true" chance="0.342" per_tick_extra="1.1633334..0.7733334"/>
      <life seconds="1.0925" start_age="0.944..0.219" start_age_over_time="0.479 1.81 -2.706 -0.45; 0.493 0.494 0.156 -0.066" shared="true"/>
      <shape size="702 500" radius="287.2" inner_radius="195.2" arc="8.64..168.12" rect="246 2 27 173" squash="1.872" places="31"/>
      <launch directions="63" inherit_velocity="0.475"/>
      <speed ease="0.472 0.059; 0.572 0.142; 0.786 0.432 -0.09 -1.8"/>
      <size start="203.6" over_time="0.298 0.576 -0.552 -2.328; 0.969 0.076 0.3 -2.622; 0.984 1.964; 0.989 0.982" mode="square"/>
      <height end="61.6..78.8"/>
      <rotation ease="0.621 0.899; 0.623 0.966 1.29 -2.784; 0.76 0.674" spin="109.44" over_life="0.257 -161.28; 0.721 -154.08"/>
      <channels end_red="0.046" green="0.882..0.476" alpha="0.47..0.184" clamp_ends="true"/>
      <sprite blend="custom" flip_y="random"/>
      <flipbook columns="7" fps="36.66" ends_particle="true"/>
      <forces radial="212" orbit="150.48..252"/>
      <steering ease="0.182 0.515 1.374 1.242; 0.184 0.684 -1.38 -0.858; 0.748 0.777; 0.75 0.338" relative="true" sway_length="338.68"/>
      <drift_x start="-353.6"/>
      <drift_y relative="true"/>
      <noise scale="195.785"/>
      <collision response="stick"/>
      <trail length="0.66944" linger="0.5" points="38"/>
      <burst time="0.73125" count="13.95" times="4" interval="0.83"/>
      <bind parameter="dial" property="speed.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="53" offset="172 -217.6" space="local">
      <timing extra_wait="0.46"/>
      <emission rate="20" over_time="0.691 0.898; 0.808 1.042 -0.786 1.674" per_tick_extra="0.92"/>
      <life seconds="0.25"/>
      <shape radius="279.6" inner_radius="269.2" image="atlas.png" scatter="181.4 126.4" per_loop="0.756"/>
      <launch over_time="0.246 236.16 0.234 -0.522; 0.477 -184.32; 0.518 -154.08 -2.04 0.768; 0.674 89.28 -0.93 -1.008"/>
      <speed start="645..760" ease="0.652 0.416" over_time="0.17 0.268; 0.494 0.444 -2.886 -1.986; 0.653 1.372"/>
      <size over_life="0.28 1.444 2.256 2.22; 0.425 1.338; 0.453 0.388 -0.126 -1.194; 0.582 0.266" between_draws="true" stretch="0.0764"/>
      <height separate="true" ease="0.458 0.041; 0.732 0.939 -2.052 -1.392; 0.907 0.798" relative="true"/>
      <rotation start="22.32..-149.76" acceleration="482.4" over_life="0.48 -126.72 -1.356 -0.78"/>
      <color over_life="0.026 #462aee7d; 0.202 #131699b3; 0.87 #e906eaee; 0.943 #219f7532"/>
      <channels red="0.201" end_red="0.511" end_green="0.757..0.123" end_alpha="0.651..0.143"/>
      <sprite image="atlas.png" blend="custom" pivot="0.354 0.565" snap="true" visible="false"/>
      <flipbook rows="5" frames="15" clips="4" random_start="true"/>
      <forces tangential="-408" speed_limit="311"/>
      <steering ease="0.228 0.412; 0.279 0.567; 0.464 0.689; 0.652 0.542 0.738 2.184" sway="0.385 34 0.78 2.91; 0.563 28"/>
      <drift_x start="-366.4" ease="0.138 0.601"/>
      <drift_y start="87.2" ease="0.713 0.39 -1.656 -2.952"/>
      <noise scale="174.85" churn="0.156"/>
      <stir speed="-1.18..1.556"/>
      <collision bounce="0.737"/>
      <trail width="1.254" color="0.539 #d7fddcf7"/>
      <events collision="true" death="true"/>
      <burst time="1.10875" count="23.575" times="7" interval="0.504"/>
    </emitter>
    <vortex position="-385.6 60" group="3"/>
    <vortex/>
    <attractor position="109.6 388.8" strength="-396" radius="586.8" kill_radius="95.5"/>
    <collider position="-78.4 70.4" length="344" size="627 415" points="-238.4 220; -36.8 225.6" id="14"/>
    <collider rotation="-65.88" size="221 153" id="78" group="5"/>
  </effect>
  <effect name="random_14" seed="16" period="9.09">
    <parameter name="dial" value="0.241"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="4">
      <timing loop="true" extra_wait="3.355" extra_duration="2.765"/>
      <emission rate="20" over_time="0.361 0.756; 0.363 0.502; 0.547 1.544 1.872 1.86" per_loop="0.204" wave="4" per_tick="2"/>
      <life seconds="0.935" start_age="0.878..0.912"/>
      <shape kind="arc" length="409" image="atlas.png" rect="492 208 83 130" places="20"/>
      <launch angle="50.4" inherit_velocity="0.703" end_distance="173.6..341.6"/>
      <speed end="366"/>
      <size relative="true" over_time="0.32 0.576 2.214 -2.658"/>
      <rotation end="-281.52"/>
      <color opacity="0.221 0.49; 0.971 0.749 -0.996 -1.71" palette="0.062 #a572b8b8; 0.189 #92a70332; 0.881 #c5f41e67"/>
      <channels red="0.89..0.869" green="0.663..0.614" end_blue="0.617..0.386" alpha="0.465..0.094"/>
      <sprite image="atlas.png" pivot="0.125 0.657"/>
      <flipbook clips="6"/>
      <forces gravity="616 142" radial="-90" speed_limit="888" true_arc="true" groups="4 8"/>
      <drift_x ease="0.035 0.096 1.74 -2.112; 0.743 0.948 -0.624 1.974"/>
      <drift_y start="-316.8..-148" end="192.8"/>
      <noise scale="140.485" scroll="48 -283.2" over_life="0.687 1.298"/>
      <stir speed="-0.928" group="4"/>
      <collision friction="0.37" radius="6.45"/>
      <trail length="1.8911" points="24" color="0.046 #02af874e; 0.289 #823cec55; 0.922 #a68e44de"/>
      <burst time="0.54875" count="15.075..4.725" interval="0.556"/>
      <burst count="0.5"/>
    </emitter>
  </effect>
  <effect name="random_15" seed="73" period="2.26" priority="2">
    <parameter name="dial" value="0.928"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="31.625"/>
      <life seconds="0.25"/>
      <launch spread="50.4" end_distance="70.8..123.6"/>
      <size stretch="0.0294"/>
      <height ease="0.06 0.259; 0.611 0.677; 0.788 0.701"/>
      <channels alpha="0.812"/>
      <flipbook columns="15"/>
      <forces tangential="84..-308"/>
      <steering sway="0.296 -76.6 2.988 -1.506; 0.518 36"/>
      <trail rect="453 354 171 186"/>
      <burst count="6.65..21.725"/>
    </emitter>
  </effect>
  <effect name="random_16" period="7.02">
    <parameter name="dial" value="0.878"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" per_tick_extra="2.2933335..0.8"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <launch over_time="0.012 -338.4; 0.568 -122.4 2.454 -0.246"/>
      <height separate="true" ease="0.122 0.08 1.218 -0.024; 0.155 0.256 1.008 -0.384"/>
      <sprite image="atlas.png"/>
      <forces radial="962..634"/>
      <drift_x start="289.6" ease="0.703 0.404"/>
      <noise scale="257.405"/>
      <trail taper="0.034 1.64 -2.832 0.69; 0.083 0.01 -2.346 -2.244; 0.191 1.612 -0.732 0.99; 0.226 0.268 -2.328 -1.962"/>
      <burst time="0.84875" count="21.175" interval="1.55"/>
      <burst time="0.46125" count="23.075..3.4" interval="1.988"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="0.6666667" inherit_velocity="0.026"/>
      <bind parameter="dial" property="speed.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="31">
      <timing delay="0.53625" duration="7.28" pause="1.73"/>
      <emission rate="20" over_time="0.053 0.668 -0.054 -1.728" on_tick="true" chance="0.209" per_tick="3" per_tick_extra="2.1466668..0.3633333" per_distance="1.254"/>
      <life seconds="0.65875..0.04125" over_time="0.268 0.654; 0.395 0.77 -0.972 0.264; 0.49 0.684 -1.158 2.034" start_age="0.05"/>
      <shape length="296" size="272 104" radius="225.6" rect="58 217 198 58" height_over_time="0.471 0.954"/>
      <launch aim="outward" turn="46.44" over_time="0.173 7.2; 0.309 -49.68; 0.977 -291.6; 0.99 319.68 1.278 2.862"/>
      <speed start="833..77" ease="0.109 0.019 -1.11 2.358; 0.665 0.145 -2.91 -1.68; 0.799 0.679 -2.526 0.498" relative="true" over_life="0.129 0.918 -1.482 2.928; 0.468 1.114; 0.855 0.04 -2.754 -1.692"/>
      <size end="154.8" ease="0.53 0.561; 0.607 0.035 1.98 0.648; 0.622 0.924 2.322 1.914" relative="true" over_life="0.126 0.07" over_time="0.25 0.136 -0.51 -0.282; 0.257 1.134 -2.958 0.72; 0.346 1.676"/>
      <height end="368.8"/>
      <rotation end="-116.64" spin="298.08" over_life="0.19 -339.84" face="travel"/>
      <color over_life="0.947 #80201dc3; 0.968 #3f2e131f" palette="0.367 #99e8e4a9; 0.702 #bef3f743; 0.722 #941205c3; 0.813 #7a0cfa67"/>
      <channels red="0.804..0.646" end_red="0.733" green="0.338" end_green="0.797" end_alpha="0.661..0.14" clamp_ends="true"/>
      <sprite filter="nearest" visible="false"/>
      <flipbook frames="60" play="still" random_start="true" ends_particle="true"/>
      <forces drag="5.43" orbit="11.52..243.36" speed_limit="423"/>
      <steering end="229.68..72.36" relative="true"/>
      <drift_y ease="0.432 0.178"/>
      <noise churn="2.436" over_life="0.295 1.384 0.45 -1.368; 0.438 0.756 2.34 2.592; 0.718 0.206"/>
      <trail points="34" rect="421 395 64 110"/>
      <burst time="0.51875" count="18.4..8.125" interval="1.64"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.4833333..3.3633335" rate="0.6666667" inherit_velocity="0.325"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" id="36">
      <emission rate="20" wave="12"/>
      <life seconds="0.25" start_age="0.685..0.328"/>
      <shape points="117.6 86.4" image="atlas.png" rect="451 183 16 118"/>
      <rotation start="-48.6..-135.72"/>
      <sprite image="atlas.png"/>
      <flipbook fps="42.42"/>
      <noise strength="81.2"/>
      <burst count="10.725" times="2" interval="0.854"/>
      <burst count="0.5" interval="1.364"/>
      <bind parameter="dial" property="height.end" factor="0.5..1.5"/>
      <bind parameter="dial" property="noise.strength" factor="0.5..1.5"/>
    </emitter>
    <vortex position="-108.8 383.2" hold="0.611" group="4"/>
    <attractor strength="156"/>
    <collider length="572" id="96" group="2"/>
    <collider length="350" size="1000 746" id="84"/>
    <collider rotation="96.84" length="666" points="-54.4 162.4; 91.2 -241.6; -144 272.8; -274.4 -53.6" id="82" group="7"/>
  </effect>
  <effect name="random_17" seed="40" priority="-4">
    <parameter name="dial" value="0.763"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing pause="1.97"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape size="171 498" image="atlas.png" per_loop="0.398..0.116"/>
      <color palette="0.453 #9c750bfe; 0.708 #ba9c5fa6; 0.759 #33b9ba09"/>
      <channels end_blue="0.863..0.073"/>
      <sprite image="atlas.png" pivot="0.046 0.935"/>
      <flipbook play="still"/>
      <forces orbit="-30.24..287.28" groups="1 3 7"/>
      <noise scale="20.405"/>
      <collision groups="2 3 7"/>
      <trail points="37" color="0.072 #83a5038e; 0.495 #2a0c626c"/>
      <burst count="2.2..11.3" times="9" interval="0.62"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="96">
      <emission rate="140.875"/>
      <life seconds="0.25"/>
      <shape over_time="0.274 0.324 0.924 2.67; 0.655 1.01" height_over_time="0.412 0.912 0.462 0.582"/>
      <launch end_distance="295.2..184.8"/>
      <size start="296..230.4"/>
      <rotation over_life="0.281 235.44"/>
      <forces drag="3.75"/>
      <steering end="169.56"/>
      <stir speed="-1.12"/>
      <collision friction="0.175" radius="4.45"/>
      <burst time="0.67125" count="0.5" interval="0.104"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="0.6666667" inherit_velocity="0.692"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="30.25" per_loop="1.722" on_tick="true" minimum="98"/>
      <life seconds="0.25"/>
      <shape length="561" size="738 61" radius="94" squash="1.786"/>
      <launch turn="145.44" inherit_velocity="0.781" end_distance="163.2"/>
      <speed start="367"/>
      <size over_life="0.604 1.954 -1.152 -1.434; 0.772 1.156 0.63 -0.042; 0.894 0.13 1.8 -1.23; 0.945 0.8 -0.51 0.132" over_time="0.013 0.704; 0.263 1.884; 0.529 0.89 2.58 -1.968" mode="square" stretch="0.0112"/>
      <height end="99.2..159.2"/>
      <rotation relative="true" acceleration="542.88"/>
      <color over_life="0.554 #08bf7296; 0.74 #a0757b60; 0.868 #ef2fc84f; 0.894 #051928bf" opacity="0.005 0.413; 0.069 0.746; 0.863 0.34 -1.566 1.83"/>
      <channels red="0.437" end_red="0.526..0.026" end_blue="0.28..0.327" clamp_ends="true"/>
      <sprite source="alpha" newest_behind="true"/>
      <flipbook columns="13" frames="42" play="still"/>
      <forces gravity="688 -718" speed_limit="672"/>
      <drift_x ease="0.195 0.311 -0.924 1.302; 0.24 0.071; 0.388 0.023 0.96 1.86"/>
      <drift_y end="-292..-334.4"/>
      <noise churn="2.284" scroll="43.2 75.2" over_life="0.012 0.768 -1.92 -1.26; 0.41 1.902 2.814 -1.656; 0.821 1.178; 0.983 0.418 -1.71 1.302"/>
      <stir hold="0.843"/>
      <collision friction="0.437"/>
      <trail length="1.2575" linger="0.7" width="0.464" taper="0.018 1.798 1.572 2.424; 0.054 1.472; 0.261 0.794; 0.675 1.666 -2.196 1.26"/>
      <burst time="0.07375" count="0.5" interval="0.174"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_18" prewarm="0.435">
    <parameter name="dial" value="0.14"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-388 -112.8" layer="-3">
      <timing delay="0.34125"/>
      <emission rate="20" over_time="0.5 1.672 -2.706 2.07; 0.69 0.338 2.574 1.992" on_tick="true" chance="0.492" per_tick="2" per_tick_extra="2.9966667"/>
      <life seconds="0.25" over_time="0.073 1.944 -0.096 -0.222; 0.629 1.42 -2.952 -1.158; 0.71 0.502 1.056 0.204; 0.802 1.634"/>
      <shape kind="arc" size="301 124" image="atlas.png" rect="377 30 7 67" scatter="70.8 13.8" over_time="0.017 0.048 -0.24 -0.006" per_loop="0.61..1.114"/>
      <launch aim="outward" angle="190.44" end_distance="126.8"/>
      <speed ease="0.06 0.111 -0.768 -1.386; 0.277 0.04 2.154 0.264; 0.284 0.701 -1.68 -1.662; 0.768 0.476 1.926 1.356"/>
      <size start="50" end="123.2" ease="0.267 0.191 0.582 0.252" over_life="0.013 0.934; 0.589 0.696 0.702 -0.468; 0.6 1.864; 0.878 1.83"/>
      <height start="196.8" ease="0.08 0.328; 0.534 0.164 2.922 -1.548; 0.72 0.575 2.814 2.964; 0.953 0.959 -2.238 1.014" relative="true" over_life="0.397 0.73 -0.966 -1.638; 0.553 1.146 -0.498 0.108" over_time="0.079 1.074; 0.784 0.752"/>
      <rotation start="-33.12"/>
      <color palette="0.726 #d7a2fe94; 0.872 #48c27c45"/>
      <channels green="0.667..0.715" end_green="0.417" end_alpha="0.66..0.67"/>
      <sprite image="atlas.png" rect="34 366 93 80; 53 131 93 17; 90 361 160 115" source="behind" flip_x="always" newest_behind="true"/>
      <flipbook rows="11" frames="55"/>
      <forces orbit="348.48..-139.68"/>
      <steering sway_length="773.29"/>
      <drift_y start="-82.4..295.2" ease="0.744 0.906; 0.877 0.447"/>
      <noise strength="64.4" over_life="0.064 1.648; 0.249 1.402; 0.584 1.084"/>
      <stir speed="0.848..1.584"/>
      <trail length="1.4951" points="43" width="0.37" taper="0.257 1.074; 0.477 1.612; 0.538 0.768 0.51 -0.438; 0.585 1.924 0.108 0.576" rect="293 369 15 143"/>
      <events collision="true" death="true"/>
      <burst count="4.875..6.6" times="11" interval="1.486"/>
      <burst time="0.83" count="0.5" times="14" interval="1.1"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="2.5166667..2.4566667" rate="0.6666667" inherit_velocity="0.79" inherit_color="true"/>
      <bind parameter="dial" property="height.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="3.72"/>
      <emission rate="20" minimum="132"/>
      <life seconds="0.05625..0.725"/>
      <shape kind="circle" radius="160.8" arc="345.6" image="atlas.png" by_radius="true" per_loop="1.978"/>
      <color palette="0.005 #429f2fca; 0.229 #e6e06079; 0.808 #0d8d380b; 0.824 #c3f160ad"/>
      <sprite image="atlas.png"/>
      <flipbook columns="14" frames="44"/>
      <forces tangential="-360..834" speed_limit="821"/>
      <steering ease="0.238 0.019 -3 -0.882; 0.404 0.463 -1.608 -1.56; 0.742 0.952; 0.821 0.043 -2.496 0.228"/>
      <drift_x ease="0.045 0.802 0.828 2.394; 0.923 0.864 -2.274 1.794" relative="true"/>
      <burst count="7.675..7.725" interval="1.146"/>
    </emitter>
    <vortex position="-103.2 -22.4" hold="0.775"/>
    <vortex group="5"/>
    <attractor position="-152 -32" radius="562.2"/>
    <attractor position="-13.6 270.4" strength="108" radius="535.2" kill_radius="72"/>
  </effect>
  <effect name="random_19" seed="24">
    <parameter name="dial" value="0.532"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="76" offset="254.4 -328">
      <emission rate="20" wave="8" chance="0.642" per_distance="0.814" minimum="127"/>
      <life seconds="0.25" start_age_over_time="0.731 1.29 2.964 -0.366" shared="true"/>
      <shape kind="polygon" length="797" size="891 186" rect="496 411 128 103" rotation="67.68" squash="1.12" scatter="24.2 52.4"/>
      <launch turn="-52.92" distance="340.4..42.8" end_distance="53.6"/>
      <speed end="559..668" over_time="0.302 1.464; 0.588 1.638 -2.532 -2.148; 0.759 1.246"/>
      <size end="385.6..120.4" relative="true" over_time="0.333 0.986 1.806 2.898; 0.417 0.362; 0.761 1.93 1.224 -2.418; 0.946 0.65 0.234 -2.37" between_draws="true" stretch="0.1806"/>
      <height end="368" over_time="0.178 0.876 2.772 -0.972; 0.291 1.182 -2.646 2.622"/>
      <rotation start="138.96" ease="0.082 0.196; 0.636 0.221 -1.848 -2.58" relative="true" acceleration="220.32" over_life="0.513 127.44 2.814 0.87" face="travel"/>
      <color palette="0.418 #114bdf7d"/>
      <channels green="0.79..0.603" blue="0.755"/>
      <sprite filter="nearest" newest_behind="true" visible="false"/>
      <flipbook clips="2" play="still" ends_particle="true"/>
      <forces orbit="-277.92..-342" groups="2 7"/>
      <drift_x ease="0.303 0.737; 0.48 0.581 1.614 -1.356" relative="true"/>
      <noise scroll="-204.8 170.4" over_life="0.282 0.742; 0.631 1.944; 0.806 1.238 1.146 -1.728"/>
      <trail length="1.27334" linger="8.74" rect="413 296 54 175"/>
      <burst count="2.225..2.25" interval="0.144"/>
      <burst count="18.875" times="17"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="3.26" rate="3.3266668"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="5.92" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="37">
      <timing loop="true" extra_duration="2.46"/>
      <emission rate="20" over_time="0.801 0.602; 0.924 1.518 -2.898 -0.342" chance="0.645" per_tick_extra="2.5033333"/>
      <life seconds="0.475..0.73375" start_age_over_time="0.277 0.92 0.474 1.806; 0.555 1.018 -0.306 -1.14; 0.728 1.588; 0.923 0.33 -2.712 -2.088"/>
      <shape length="607" radius="363.6" arc="304.56..325.08" image="atlas.png" squash="1.226"/>
      <launch directions="47" end_distance="44.8..39.2"/>
      <speed relative="true"/>
      <size end="285.6" over_life="0.025 0.082; 0.239 0.138; 0.611 0.484" between_draws="true"/>
      <height over_life="0.331 1.382"/>
      <rotation spin="704.16" acceleration="-145.44" over_life="0.294 -145.44" face="travel"/>
      <color palette="0.032 #148a4ca1; 0.313 #335a9cf3; 0.344 #d4ce0252; 0.783 #e4a5e199"/>
      <channels clamp_ends="true"/>
      <sprite image="atlas.png" premultiply_color="true" filter="nearest" flip_x="random" flip_y="always" newest_behind="true"/>
      <flipbook columns="7" clips="3" play="loop"/>
      <forces drag="5.09..1.59" tangential="-56..-304"/>
      <steering sway="0.044 -48 -2.466 -2.832; 0.453 58.6; 0.632 -38.8" sway_length="78.31"/>
      <drift_x ease="0.637 0.846 2.304 2.91"/>
      <drift_y start="216.8"/>
      <noise scale="20.01" churn="2.904" scroll="352.8 -315.2" over_life="0.35 0.988 -1.608 2.874"/>
      <stir hold="0.503"/>
      <collision response="die" groups="3 5 7 8"/>
      <trail length="1.4357" color="0.185 #2859ec06"/>
      <burst time="0.8325" count="0.5" interval="0.096"/>
      <burst count="24.525" interval="1.07"/>
      <bind parameter="dial" property="forces.tangential" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_20" seed="84" period="3.38" priority="-4">
    <parameter name="dial" value="0.086"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" chance="0.39" minimum="114"/>
      <life seconds="0.25"/>
      <shape arc="34.56..310.68" image="atlas.png" over_time="0.25 0.416"/>
      <speed ease="0.437 0.145 2.034 -0.546; 0.791 0.474; 0.927 0.808" relative="true"/>
      <size stretch="0.1058"/>
      <rotation over_life="0.039 -232.56 1.014 -1.638; 0.669 308.88 2.508 2.172" face="launch"/>
      <sprite image="atlas.png" rect="141 146 78 116; 90 470 39 64" snap="true"/>
      <flipbook play="back_and_forth"/>
      <events collision="true" death="true"/>
      <burst time="1.02375" count="0.5" interval="0.844"/>
      <bind parameter="dial" property="emission.per_tick_extra" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_distance="0.68"/>
      <life seconds="0.00375..0.45375" start_age_over_time="0.375 0.426; 0.589 0.122 -1.368 -0.834; 0.669 0.332 -1.122 0.246; 0.93 1.676"/>
      <shape kind="image" length="714" image="atlas.png" height_over_time="0.144 1.538 0.912 -1.74; 0.509 1.592; 0.861 0.474 -2.142 -0.036"/>
      <launch over_time="0.018 -138.24 2.052 -2.898; 0.175 62.64; 0.224 -206.64 -1.578 1.212; 0.497 128.88 2.802 -2.286" distance="195.6..55.6"/>
      <speed start="553" end="546"/>
      <size end="385.2" over_time="0.058 0.866; 0.249 0.612; 0.57 0.678; 0.99 0.378 -2.106 -1.056" mode="percent" stretch="0.093"/>
      <height start="350" end="352"/>
      <rotation relative="true"/>
      <color over_life="0.271 #6d6c3222" palette="0.002 #af83a056; 0.265 #92e96f05"/>
      <channels alpha="0.094..0.164" clamp_ends="true"/>
      <sprite image="atlas.png" source="behind" flip_x="always" snap="true"/>
      <flipbook frames="19" clips="4"/>
      <forces wind="393.6 195.2"/>
      <drift_x ease="0.304 0.258 -2.682 -2.472; 0.708 0.691; 0.747 0.003 1.344 -2.07" relative="true"/>
      <drift_y start="218.4" ease="0.605 0.118" relative="true"/>
      <stir speed="-1.744" scale="1155"/>
      <collision response="stick"/>
      <trail kind="trace" length="0.58826" color="0.16 #ae6a9f1c; 0.168 #afb78adb; 0.835 #fc330e31; 0.949 #3049d0"/>
      <burst time="0.46625" count="0.5" times="18"/>
      <burst time="0.0425" count="0.5"/>
    </emitter>
  </effect>
  <effect name="random_21" seed="89" prewarm="0.34">
    <parameter name="dial" value="0.182"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_duration="0.415"/>
      <emission rate="20"/>
      <life seconds="0.25" start_age="0.111..0.049"/>
      <shape points="-351.2 -284.8; 109.6 -257.6" places="2"/>
      <launch over_time="0.573 13.68 1.314 -1.506"/>
      <height ease="0.845 0.733"/>
      <rotation acceleration="-576"/>
      <color over_life="0.156 #c96e688f; 0.739 #7a735275; 0.85 #ed08618b"/>
      <channels red="0.597..0.261" end_red="0.947" green="0.676..0.462"/>
      <sprite blend="add"/>
      <steering sway_length="237.7"/>
      <drift_y relative="true"/>
      <stir speed="0.356..1.268" group="6"/>
      <trail length="1.99604"/>
      <burst count="2.625..8.45" times="19" interval="1.402"/>
      <burst time="0.1" count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="1.5466666" rate="0.6666667" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="3.0133333" inherit_velocity="0.8" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-328.8 224">
      <timing duration="7.94"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape length="805" size="665 471"/>
      <launch directions="53" end_distance="270"/>
      <height start="286.4..223.6"/>
      <channels blue="0.868"/>
      <sprite flip_y="always"/>
      <trail length="1.9604"/>
      <burst count="0.5"/>
    </emitter>
    <vortex position="-108 -237.6" speed="17.88" scale="740" group="5"/>
    <vortex position="86.4 365.6" speed="-16.62" scale="358" hold="0.729"/>
    <attractor strength="-1458" radius="408" kill_radius="62.4"/>
    <collider position="-114.4 -168" size="40 780" radius="204" points="-356.8 -337.6" group="4"/>
  </effect>
  <effect name="random_22" seed="67" prewarm="0.95600003" period="8.17">
    <parameter name="dial" value="0.296"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="42.375"/>
      <life seconds="0.25"/>
      <shape size="474 60" arc="194.76..196.56"/>
      <launch over_time="0.269 -302.4; 0.868 -149.76"/>
      <height over_life="0.027 1.958; 0.393 1.868; 0.427 0.308 0.564 1.704"/>
      <rotation relative="true"/>
      <channels end_alpha="0.112..0.586"/>
      <sprite flip_x="random"/>
      <flipbook fps="29.52"/>
      <forces tangential="556" groups="1 3 5 6 7"/>
      <stir group="4"/>
      <trail color="0.499 #55652a81"/>
      <events collision="true"/>
      <burst count="0.5" times="0"/>
      <burst count="21.075..18.3"/>
    </emitter>
    <vortex hold="0.068"/>
    <collider length="1986" radius="28"/>
    <collider shape="box" length="364"/>
    <collider rotation="-179.28" radius="3.6" points="252.8 -382.4; 265.6 87.2" id="96"/>
  </effect>
  <effect name="random_23" period="0.42">
    <parameter name="dial" value="0.845"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="49">
      <timing pause="0.43"/>
      <emission rate="20" per_tick="2"/>
      <life seconds="0.25"/>
      <shape kind="lines" size="451 471" radius="196" image="atlas.png"/>
      <speed over_life="0.937 1.07 -0.804 2.772; 0.95 1.41"/>
      <size each_frame="true"/>
      <height relative="true"/>
      <sprite image="atlas.png" flip_y="random"/>
      <flipbook clips="6"/>
      <forces radial="-984"/>
      <drift_y start="356.8" ease="0.63 0.272 0.738 2.364; 0.67 0.045; 0.882 0.579 -1.602 0.528"/>
      <noise churn="3.908" over_life="0.152 0.396 0.798 2.55"/>
      <stir scale="3700" group="5"/>
      <collision friction="0.857" radius="16.3"/>
      <trail color="0.782 #75ee72d3; 0.85 #50718713"/>
      <burst count="7.25..6.05" times="11"/>
      <burst time="0.48125" count="0.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="24.75"/>
      <life seconds="0.25"/>
      <shape size="33 782" rect="313 397 99 74"/>
      <rotation spin="420.48"/>
      <channels end_green="0.692"/>
      <forces tangential="502"/>
      <steering sway_length="629.74"/>
      <drift_x ease="0.21 0.799 2.154 -2.718; 0.393 0.247; 0.455 0.463 1.614 -1.104; 0.498 0.15 1.83 1.422"/>
      <noise churn="0.352"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="1.53" rate="5.0666666" inherit_velocity="0.298"/>
      <bind parameter="dial" property="emission.rate" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.drag" factor="0.5..1.5"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing pause="0.605" extra_wait="4.545"/>
      <emission rate="20" over_time="0.114 0.62 -2.142 0.558; 0.46 0.192; 0.462 0.686 -1.182 1.44; 0.587 1.178 0.336 -1.122" per_tick_extra="1.4966667..1.1566666" per_distance="1.27" minimum="27"/>
      <life seconds="0.25" start_age_over_time="0.015 0.402; 0.656 0.088 -2.304 2.64; 0.718 0.506 -0.516 2.352"/>
      <shape kind="polygon" length="643" size="998 892" arc="298.08..321.84" points="41.6 -260.8; -30.4 169.6; 138.4 -47.2; 389.6 -288" image="atlas.png" scatter="13.2 60.8"/>
      <launch spread="311.4" turn="-175.32" directions="25" inherit_velocity="0.966" distance="306.8"/>
      <speed start="709" end="873..307" over_life="0.178 1.184 -1.824 -2.292; 0.73 0.626 1.11 -1.872; 0.808 0.714" over_time="0.391 1.392 0.99 1.398"/>
      <size ease="0.479 0.705 -2.712 -0.99; 0.859 0.766" relative="true"/>
      <height separate="true" over_life="0.199 1.824 -2.424 -0.312; 0.212 1.988; 0.27 1.164; 0.795 0.916 0.39 2.628" over_time="0.44 0.514; 0.73 1.45; 0.772 1.662 -2.4 -2.49; 0.998 1.458"/>
      <rotation acceleration="-610.56"/>
      <channels green="0.835..0.253" end_alpha="0.661..0.176"/>
      <sprite image="atlas.png" destination="1-source" premultiply_color="true" flip_y="always"/>
      <flipbook rows="4" frames="19" random_start="true" ends_particle="true"/>
      <forces radial="-218" orbit="200.16" speed_limit="564" true_arc="true"/>
      <steering end="18.36..218.52"/>
      <drift_x start="-32.8..-228" end="-358.4"/>
      <noise churn="2.968" scroll="-222.4 -10.4" over_life="0.35 0.702; 0.577 0.566; 0.809 0.536"/>
      <stir on="true" speed="-1.044..0.796"/>
      <trail color="0.504 #529478e8; 0.722 #9119cd2b; 0.928 #bb8b92a5; 0.947 #ad198353"/>
      <events collision="true"/>
      <burst count="0.5" times="15" interval="1.786"/>
    </emitter>
    <vortex position="182.4 -220.8" scale="801" hold="0.878"/>
    <vortex scale="73"/>
    <attractor position="-316 -311.2" strength="-2808" kill_radius="74.2"/>
    <attractor radius="469.8"/>
    <collider position="-42.4 -256" rotation="-133.92" points="325.6 -199.2; -376 43.2; -8.8 -397.6" id="54"/>
    <collider position="130.4 29.6" rotation="-117" length="668" points="364 -273.6; -121.6 -304.8" id="43"/>
    <collider position="280 187.2" rotation="-123.84" size="563 515" radius="206.4" points="-176 -176; -132 -24.8; -208 -180; -214.4 47.2" id="74"/>
  </effect>
  <effect name="random_24" seed="31" period="4.33" priority="-3">
    <parameter name="dial" value="0.597"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="71" space="local">
      <timing delay="0.163125" duration="8.44"/>
      <emission rate="20" chance="0.497" per_distance="0.404"/>
      <life seconds="0.25" start_age="0.265" start_age_over_time="0.328 0.724; 0.385 1.65; 0.661 1.956; 0.875 0.826" shared="true"/>
      <shape kind="circle" radius="396.4" inner_radius="174" places="26" height_over_time="0.203 0.32 2.202 -2.304; 0.848 1.084"/>
      <launch aim="outward" distance="369.2..245.2" end_distance="217.6..112.4"/>
      <size ease="0.121 0.82 2.604 0.102; 0.966 0.764 -2.088 -0.504" over_life="0.288 0.722 1.986 -2.142; 0.646 1.694" each_frame="true" stretch="0.1214"/>
      <rotation end="257.04" spin="-280.8" over_life="0.159 81.36 -1.62 -2.634"/>
      <color over_life="0.264 #4c15f9d3; 0.736 #ef9e66e4; 0.811 #40cbae0a; 0.823 #85a0baf5" opacity="0.332 0.036; 0.364 0.886; 0.388 0.087"/>
      <channels end_red="0.304" green="0.4..0.6" blue="0.176..0.442"/>
      <sprite rect="93 202 78 185; 336 85 33 20" blend="none" destination="alpha" filter="nearest"/>
      <flipbook clips="2"/>
      <forces radial="864..-716" speed_limit="226"/>
      <steering ease="0.303 0.827 2.928 2.346; 0.304 0.044; 0.444 0.007; 0.665 0.105"/>
      <drift_x start="-191.2" relative="true"/>
      <drift_y start="-152..-276" end="-375.2"/>
      <noise strength="361.2" scale="31.465"/>
      <stir on="true" scale="4490" group="2"/>
      <collision response="die" groups="1 2 3 4 6 7 8"/>
      <trail points="23" taper="0.099 0.848 -2.988 -0.744; 0.583 1.064; 0.607 0.862 -2.04 1.506" color="0.114 #95769b61; 0.409 #3e53b348; 0.549 #ce3396b2; 0.785 #0fab7a91"/>
      <burst count="14.6"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="0.51666665" rate="1.76" inherit_velocity="0.708" inherit_size="true"/>
      <bind parameter="dial" property="size.stretch" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="37">
      <timing pause="1.42"/>
      <emission rate="20" over_time="0.302 0.3; 0.489 0.74; 0.56 0.308 -0.732 1.53; 0.818 1.53" wave="8"/>
      <life seconds="0.25"/>
      <shape rect="489 23 1 198" edge="true" places="54" over_time="0.069 0.744 2.676 -0.306; 0.212 0.048; 0.229 0.428; 0.868 0.314 -2.316 -0.738"/>
      <launch aim="inward" angle="44.28..81" over_time="0.293 -44.64 0.378 1.608; 0.789 74.88 1.902 1.254; 0.867 -328.32"/>
      <speed ease="0.428 0.103 2.544 -2.28; 0.519 0.404 -1.23 -1.404; 0.966 0.979 0.582 -0.576"/>
      <size clamp_ends="true" stretch="0.0728"/>
      <rotation over_life="0.655 -262.8"/>
      <color opacity="0.002 0.059; 0.204 0.313; 0.783 0.988; 0.859 0.731" palette="0.142 #675d955c; 0.299 #9f253513"/>
      <channels end_red="0.474..0.399" end_green="0.983" blue="0.243" clamp_ends="true"/>
      <sprite source="1-behind" destination="1-source" flip_x="random" flip_y="random" visible="false"/>
      <flipbook fps="1.08" random_start="true"/>
      <forces wind="203.2 152" radial="-396" true_arc="true"/>
      <steering sway="0.655 2; 0.711 11.8 -0.258 1.134; 0.819 -69.4 2.274 -1.656; 0.948 -63.2"/>
      <drift_x start="316.8" end="-232.8..232" ease="0.753 0.093; 0.845 0.464" relative="true"/>
      <drift_y ease="0.048 0.905; 0.265 0.091; 0.329 0.808 2.568 1.59; 0.991 0.321 1.008 -0.348"/>
      <noise strength="323.2"/>
      <trail length="0.49718" linger="5.26" width="0.172" taper="0.02 0.28 -2.658 -2.646; 0.042 1.124; 0.977 0.47" rect="289 151 76 74"/>
      <events collision="true"/>
      <burst time="1.165" count="21.725" interval="0.904"/>
      <burst time="0.14375" count="18.475..7.775" times="19"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="3.0366666" rate="4.06" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="-399.2 -275.2" layer="1">
      <timing delay="0.031875" duration="6.24" pause="3.305"/>
      <emission rate="20" per_loop="0.792..1.068" wave="2" per_tick_extra="3.0933335" per_distance="1.59"/>
      <life seconds="0.25" over_time="0.821 1.546" shared="true"/>
      <shape kind="ring" size="318 390" arc="135..36.36" places="11" per_loop="1.832..1.71"/>
      <launch spread="11.16" turn="90" directions="52" inherit_velocity="0.63" end_distance="331.6"/>
      <speed start="474..209" end="784" over_life="0.304 1.344 -1.428 2.1; 0.449 0.532 2.274 -1.044; 0.472 0.998 -1.488 1.632; 0.472 0.182" over_time="0.195 1.572; 0.452 0.336; 0.814 0.23 0.816 2.538; 0.852 0.536 0.198 2.136"/>
      <size over_time="0.424 0.336" each_frame="true"/>
      <height start="197.6..346.4" over_time="0.374 1.91; 0.611 1.774; 0.741 0.194 1.872 0.12"/>
      <rotation start="-134.64" acceleration="10.08" over_life="0.035 303.12; 0.293 357.84; 0.897 12.24"/>
      <color over_life="0.849 #019648da" opacity="0.395 0.336 2.976 1.494" palette="0.196 #fb6e11de"/>
      <channels end_red="0.754" blue="0.534..0.826" alpha="0.527"/>
      <sprite rect="249 42 150 67; 197 440 70 194; 244 200 100 25" blend="premultiplied" destination="1-behind"/>
      <flipbook columns="2" clips="7" play="back_and_forth" fps="42.48"/>
      <forces gravity="-794 -678" wind="-3.2 264" drag="5" radial="48" orbit="48.24" speed_limit="648" groups="1 2 3 5"/>
      <noise strength="298.8"/>
      <stir speed="0.564..-1.288" hold="0.898"/>
      <collision response="bounce"/>
      <trail length="0.74666" linger="4.01"/>
      <burst time="1.1925" count="7.125..20.4" times="3"/>
      <bind parameter="dial" property="rotation.spin" factor="0.5..1.5"/>
    </emitter>
    <vortex hold="0.623"/>
    <vortex position="236.8 -272" hold="0.235"/>
    <attractor kill_radius="87.3"/>
    <attractor strength="2256"/>
  </effect>
  <effect name="random_25" prewarm="0.83500004" period="3.45" priority="-3">
    <parameter name="dial" value="0.66"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="11.2 303.2">
      <timing loop="true" extra_wait="0.27"/>
      <emission rate="20" over_time="0.827 0.472" chance="0.589" per_tick="2"/>
      <life seconds="0.93"/>
      <shape arc="283.32..14.04" rect="300 282 176 123" rotation="19.08" by_radius="true"/>
      <speed over_time="0.385 1.912; 0.71 0.856 0.132 0.96; 0.893 0.024"/>
      <size ease="0.121 0.157; 0.156 0.553; 0.359 0.988 -2.334 -2.208; 0.587 0.127 1.056 1.494" over_life="0.253 1.892"/>
      <height ease="0.894 0.788 3 -0.882" over_time="0.738 1.006; 0.969 0.048"/>
      <rotation end="123.84..-260.64" relative="true" acceleration="-154.08" face="travel"/>
      <color over_life="0.13 #ceac4723; 0.218 #bede0217; 0.727 #752a476c" palette="0.311 #fbd5513e; 0.543 #55e621cc; 0.935 #40bc101a"/>
      <channels red="0.638" end_blue="0.557" alpha="0.247..0.442" clamp_ends="true"/>
      <sprite pivot="0.924 0.711"/>
      <flipbook columns="2" rows="9"/>
      <forces wind="-198.4 119.2" drag="9.32..3.73" tangential="276..514" orbit="290.88..-272.16"/>
      <steering end="206.28..343.8"/>
      <drift_x end="395.2" ease="0.686 0.029 -0.408 -0.018; 0.875 0.824"/>
      <drift_y start="-74.4"/>
      <noise over_life="0.348 1.846; 0.481 1.74; 0.934 0.73 -0.468 0.132; 0.95 1.142 -1.428 -2.826"/>
      <stir speed="0.284"/>
      <collision radius="15.65"/>
      <trail width="1.972" color="0.001 #b21cd373; 0.237 #cf74ff8e; 0.545 #dfb0c6b8"/>
      <burst count="14.25" times="5"/>
      <burst count="6.95..15.775" interval="0.832"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="5.52" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="71.625" per_tick="3"/>
      <life seconds="0.25"/>
      <shape size="631 827" radius="293.6"/>
      <launch turn="-135"/>
      <speed ease="0.397 0.416 -2.928 2.232; 0.635 0.59 0.216 2.754"/>
      <height over_time="0.053 1.656 -0.816 -2.4; 0.306 0.458 -1.866 2.226; 0.511 1.66"/>
      <rotation over_life="0.35 -272.88; 0.706 127.44; 0.724 -43.92 -0.756 0.582; 0.991 18.72"/>
      <color opacity="0.015 0.415 2.646 0.354; 0.303 0.454 0.27 -2.796; 0.473 0.155 0.678 -1.734; 0.539 0.55 0.738 1.092"/>
      <channels end_alpha="0.023..0.287"/>
      <sprite visible="false"/>
      <steering relative="true"/>
      <stir scale="2305"/>
      <burst count="0.5" times="18" interval="0.812"/>
    </emitter>
  </effect>
  <effect name="random_26" period="7.71">
    <parameter name="dial" value="0.497"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-345.6 301.6">
      <timing loop="true" pause="3.535" extra_wait="4.19"/>
      <emission rate="115.625" on_tick="true" per_tick="1" minimum="183"/>
      <life seconds="0.25" start_age_over_time="0.264 0.69 -2.052 1.35; 0.267 0.848; 0.978 0.254"/>
      <shape kind="lines" arc="228.96..64.44" points="68 83.2; -136.8 97.6; 317.6 -144.8; -173.6 370.4" rect="468 341 114 192" rotation="-83.88" places="6" over_time="0.091 0.614; 0.622 1.01 -0.258 -1.686; 0.637 0.934; 0.675 0.362 -2.826 -2.034"/>
      <launch aim="inward" directions="45" over_time="0.262 -21.6; 0.362 -95.04; 0.373 100.8; 0.77 -135.36 2.178 0.042" distance="288"/>
      <speed ease="0.752 0.332" relative="true"/>
      <size start="200.8..174" ease="0.918 0.118"/>
      <height end="348.8" relative="true"/>
      <rotation face="travel"/>
      <channels end_alpha="0.509..0.801"/>
      <sprite blend="mod" premultiply_color="true" flip_y="random"/>
      <flipbook columns="14" fps="52.8"/>
      <forces drag="4.94" speed_limit="560"/>
      <steering sway_length="413.92"/>
      <drift_x start="306.4" relative="true"/>
      <drift_y end="-206.4..-384.8"/>
      <collision friction="0.477"/>
      <trail points="51" color="0.001 #5d7bcb57; 0.304 #671f91c9"/>
      <events collision="true"/>
      <bind parameter="dial" property="height.end" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="8.76"/>
    <attractor group="5"/>
    <attractor strength="-510" radius="199.2" kill_radius="44.9" group="7"/>
    <collider shape="box" position="174.4 -99.2" rotation="-86.04" points="160.8 195.2; -329.6 -382.4; 261.6 51.2; 392.8 372" id="32" group="3"/>
    <collider shape="box" position="-44.8 -380" rotation="82.08" size="271 278" radius="164"/>
    <collider shape="circle" position="-114.4 -212.8" size="759 856" points="-156.8 -93.6" group="3"/>
  </effect>
  <effect name="random_27" seed="53" prewarm="0.81700003">
    <parameter name="dial" value="0.981"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="43">
      <timing delay="0.485625"/>
      <emission rate="20" minimum="36"/>
      <life seconds="0.0875..1.22375" over_time="0.325 0.304; 0.773 0.344 -2.784 -0.846" start_age_over_time="0.07 1.722; 0.254 0.452; 0.463 1.704; 0.813 0.846 1.434 2.922"/>
      <shape kind="rectangle" radius="186" image="atlas.png" squash="0.742" places="34" over_time="0.04 1.232; 0.378 0.418 -2.796 -2.37; 0.745 1.08 2.592 -0.918; 0.753 1.224 -1.68 -1.95"/>
      <launch turn="89.28" directions="56" over_time="0.021 -162.72; 0.993 61.92 2.106 0.888" inherit_velocity="0.141" end_distance="230.4..18.4"/>
      <speed over_life="0.382 1.92 2.172 -0.072; 0.425 0.054; 0.488 0.192 2.412 -0.09; 0.595 1.116"/>
      <size start="350.8..108.8" end="13.6" relative="true" mode="square"/>
      <height start="324.8..178" end="324..155.6"/>
      <rotation spin="357.12..701.28" acceleration="-79.2" face="travel"/>
      <channels red="0.405" green="0.201" end_blue="0.124"/>
      <sprite image="atlas.png" blend="screen" premultiply_color="true"/>
      <flipbook play="still"/>
      <forces wind="-54.4 296.8" speed_limit="891"/>
      <drift_x start="238.4..-269.6" ease="0.427 0.136"/>
      <drift_y start="-220.8..-65.6" end="-374.4..-76" ease="0.483 0.398 -1.278 1.362; 0.547 0.014 -1.512 0.138"/>
      <noise scale="233.31"/>
      <collision friction="0.508" groups="2 4 8"/>
      <trail linger="8.39" color="0.597 #b6363fa5; 0.6 #75b739f5"/>
      <burst count="0.5" interval="1.754"/>
      <burst time="1.00625" count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.6166667..3.1766667" rate="6.3933334"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="13" offset="-218.4 262.4">
      <timing duration="0.58" extra_wait="3.415"/>
      <emission rate="20" wave="11" chance="0.767" per_distance="0.53"/>
      <life seconds="0.24375"/>
      <shape inner_radius="244" arc="193.32..166.32" rect="335 123 171 60" edge="true"/>
      <launch spread="253.44" directions="30" over_time="0.39 171.36 2.19 -1.674; 0.464 -50.4; 0.94 -74.88" inherit_velocity="0.867" end_distance="362.8..57.6"/>
      <speed start="11..578" over_time="0.502 1.73 1.62 -1.926"/>
      <size over_life="0.104 1.916 -2.664 2.286; 0.13 0.884; 0.363 0.33 -2.952 -1.632; 0.939 1.3" over_time="0.128 1.176 1.224 1.686; 0.262 1.89" between_draws="true" clamp_ends="true"/>
      <height ease="0.501 0.22; 0.572 0.069 -1.86 -0.666" over_life="0.71 1.132"/>
      <rotation relative="true" acceleration="-151.2"/>
      <color over_life="0.422 #280180f6" opacity="0.362 0.433 0.108 -1.296"/>
      <channels end_red="0.382" alpha="0.561..0.804" end_alpha="0.278..0.94"/>
      <sprite rect="296 181 154 153" source="behind" destination="source" pivot="0.168 0.739" flip_y="always" newest_behind="true"/>
      <flipbook fps="52.74"/>
      <forces wind="272 313.6" drag="6.44" radial="420"/>
      <steering ease="0.124 0.824; 0.483 0.067; 0.805 0.267" sway_length="37.72"/>
      <drift_x start="-168.8..4.8" ease="0 0.04 -0.996 2.346; 0.981 0.958"/>
      <noise strength="391.6"/>
      <collision response="die" groups="2 3 4 6 8"/>
      <trail length="1.67132" width="0.706"/>
      <burst count="0.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="117"/>
      <life seconds="0.25"/>
      <shape scatter="62.2 192.8"/>
      <launch inherit_velocity="0.315"/>
      <speed end="168" ease="0.097 0.286 0.966 2.076; 0.572 0.28"/>
      <rotation end="-155.52"/>
      <color opacity="0.818 0.125 -2.076 -2.586; 0.979 0.709 1.95 2.67; 0.982 0.824 1.452 0.078"/>
      <flipbook columns="8" fps="51.3"/>
      <forces speed_limit="941"/>
      <noise scale="364.45" scroll="-400 217.6"/>
      <trail kind="ribbon" rect="453 485 141 90"/>
      <burst count="20.95..6.55" times="15"/>
    </emitter>
  </effect>
  <effect name="random_28" seed="93" period="6" priority="-4">
    <parameter name="dial" value="0.39"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="80" offset="193.6 -95.2" layer="4">
      <timing delay="0.5975"/>
      <emission rate="20" over_time="0.069 1.68 1.86 1.17; 0.909 1.39"/>
      <life seconds="1.11375..0.10125"/>
      <shape kind="ring" radius="67.2" arc="78.12..11.52" image="atlas.png" squash="0.68" height_over_time="0.667 1.612 0.108 2.076; 0.747 0.942" per_loop="0.154"/>
      <launch spread="25.92" distance="353.6"/>
      <speed start="558..780" end="604..84" ease="0.279 0.092; 0.536 0.534" relative="true"/>
      <size stretch="0.19"/>
      <height start="326.4" over_life="0.183 1.848 -2.184 2.304; 0.399 0.988; 0.532 0.026 1.362 0.366; 0.732 0.236 -2.124 0.978" over_time="0.501 0.132; 0.874 1.72 0.84 1.578; 0.92 0.78"/>
      <rotation start="-92.52" over_life="0.089 142.56; 0.671 -69.84; 0.939 -79.2 2.622 -2.028"/>
      <color opacity="0.251 0.707; 0.509 0.254 -0.258 0.174; 0.882 0.872; 0.922 0.552" palette="0.602 #16b1e797"/>
      <channels end_alpha="0.939..0.911"/>
      <sprite image="atlas.png" source="1-source" destination="zero" premultiply_image="true"/>
      <flipbook columns="7" ends_particle="true"/>
      <forces tangential="132" orbit="132.48" speed_limit="343"/>
      <steering end="222.48" ease="0.531 0.861" sway="0.19 76.6 -1.872 0.132; 0.315 22.2; 0.448 83.4 -0.48 0.3; 0.891 60.4"/>
      <drift_y relative="true"/>
      <noise scale="324.555"/>
      <stir scale="2290"/>
      <collision response="bounce" bounce="0.559"/>
      <trail kind="ribbon" linger="8.13" points="6" width="1.694" taper="0.003 0.832 -2.22 -1.05; 0.202 1.788; 0.96 0.616 -1.578 -0.486"/>
      <burst time="0.96" count="0.5" times="6" interval="0.326"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.3766665" rate="1.5400001"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="81">
      <timing delay="0.396875" loop="true" extra_duration="4.645"/>
      <emission rate="20" over_time="0.179 1.212 -1.506 0.03; 0.403 1.848 -1.038 0.87; 0.517 1.774; 0.637 0.914" per_loop="0.112" per_distance="1.504"/>
      <life seconds="0.25" start_age="0.673..0.292"/>
      <shape inner_radius="288.8" points="267.2 -210.4" image="atlas.png" rect="384 129 22 57" rotation="138.24" scatter="105.2 47.6" height_over_time="0.398 1.748 -1.314 -1.272; 0.49 1.312; 0.749 0.91; 0.856 1.134 -1.98 1.848" per_loop="0.89..1.614"/>
      <launch turn="104.76" inherit_velocity="0.969" distance="93.6"/>
      <speed start="541" end="348..899"/>
      <size ease="0.698 0.405" each_frame="true" stretch="0.1774"/>
      <height start="395.2" over_life="0.578 1.296; 0.739 0.44 -2.91 -0.702" over_time="0.2 1.696 -1.218 2.292; 0.245 0.45 2.646 -1.338; 0.737 0.13 -0.618 -0.366; 0.866 0.384"/>
      <rotation ease="0.396 0.454; 0.51 0.355; 0.565 0.901; 0.72 0.524" acceleration="-688.32"/>
      <channels red="0.6" blue="0.045" end_blue="0.381"/>
      <sprite image="atlas.png" premultiply_color="true" pivot="0.304 0.179"/>
      <flipbook rows="3" frames="22" fps="57.78" random_start="true"/>
      <forces tangential="-448..590"/>
      <steering end="164.16..201.96" relative="true"/>
      <drift_x ease="0.116 0.491; 0.136 0.59 2.478 2.586; 0.924 0.742 -1.11 -2.13" relative="true"/>
      <drift_y start="-89.6..-110.4"/>
      <noise scale="206.055" scroll="281.6 -244.8"/>
      <stir group="2"/>
      <trail length="1.7426" width="0.598" taper="0.153 1.256; 0.638 0.746 1.152 1.386; 0.758 1.06; 0.989 0.31 0.792 -0.282"/>
      <burst count="6.975" times="6"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_duration="4.88"/>
      <emission rate="20" over_time="0.765 0.442" per_tick="2"/>
      <life seconds="0.8..0.32625" over_time="0.308 1.432; 0.401 1.282; 0.671 0.898" shared="true"/>
      <shape kind="ellipse" inner_radius="65.6" arc="58.32..110.16" squash="1.344" height_over_time="0.541 1.228 -1.914 1.878"/>
      <launch aim="outward" spread="227.52" inherit_velocity="0.78" distance="385.2"/>
      <speed start="840..31" over_time="0.005 1.234 -2.742 1.116"/>
      <size start="284..258" end="373.6..355.2"/>
      <height end="301.2..40.8" ease="0.016 0.368 0.288 1.32; 0.211 0.434 2.352 0.954; 0.417 0.781; 0.547 0.854 -1.014 -0.906" over_life="0.86 1.474 0.39 -1.614" over_time="0.078 0.338; 0.447 0.196; 0.54 0.248 1.284 2.166; 0.906 0.254 0.228 1.524"/>
      <rotation spin="38.88..-475.2" over_life="0.531 -313.2; 0.596 -79.2 -0.108 0.072"/>
      <channels end_green="0.245..0.841" clamp_ends="true"/>
      <sprite premultiply_image="true"/>
      <flipbook columns="8" rows="2" fps="4.56"/>
      <forces speed_limit="840" groups="1 4 7 8"/>
      <steering end="237.24..222.84"/>
      <drift_y start="-324.8" end="234.4"/>
      <noise scale="159.05" scroll="-104.8 -363.2"/>
      <collision response="stick" radius="33.8" groups="2 7 8"/>
      <trail kind="trace" length="0.81002" linger="4.96" points="62" width="1.918" rect="300 107 126 21"/>
      <burst count="0.5"/>
      <burst count="0.5" interval="1.002"/>
    </emitter>
    <vortex/>
    <attractor position="330.4 -112.8" kill_radius="60.6"/>
  </effect>
  <effect name="random_29" period="6.01" priority="2">
    <parameter name="dial" value="0.619"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_wait="4.65"/>
      <emission rate="20"/>
      <life seconds="0.25" start_age="0.036..0.422"/>
      <shape image="atlas.png" by_radius="true" scatter="42.8 103.6"/>
      <speed start="270"/>
      <size ease="0.024 0.693; 0.105 0.763 -2.88 2.892; 0.684 0.767"/>
      <height over_time="0.125 1.97 1.95 2.598; 0.889 1.088 0.018 -1.746; 0.892 0.94 -0.9 -0.822; 0.977 0.06 1.116 -0.366"/>
      <sprite image="atlas.png" filter="nearest" pivot="0.276 0.769" flip_y="random"/>
      <steering sway_length="156.52"/>
      <stir speed="-1.268"/>
      <collision radius="18.5"/>
      <burst time="0.25375" count="15.35"/>
      <bind parameter="dial" property="speed.end" factor="0.5..1.5"/>
      <bind parameter="dial" property="size.stretch" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape radius="261.6"/>
      <launch over_time="0.698 102.24; 0.967 313.92; 0.981 -283.68" end_distance="146.8..365.2"/>
      <speed ease="0.233 0.903 0.942 -2.928; 0.253 0.874 1.224 -1.656; 0.946 0.376" over_time="0.622 0.5; 0.709 0.066 -0.966 1.818; 0.748 1.04; 0.788 0.714 -0.564 0.138"/>
      <flipbook rows="12"/>
      <trail kind="ribbon" rect="1 444 79 150"/>
      <burst count="12.325..4.025" times="3"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="1.9866666" rate="0.6666667" inherit_velocity="0.691"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.0699999" rate="5.4066668" inherit_velocity="0.877" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20" wave="7"/>
      <life seconds="0.25"/>
      <shape kind="lines" image="atlas.png"/>
      <speed end="860..476"/>
      <height over_life="0.185 1.652; 0.216 0.874 1.746 -1.854; 0.409 1.3 -0.738 -0.708"/>
      <rotation spin="-125.28..568.8"/>
      <sprite image="atlas.png" pivot="0.903 0.682"/>
      <forces gravity="794 -8" tangential="562"/>
      <steering sway_length="346.6"/>
      <drift_y end="68.8"/>
      <burst time="0.67" count="3.575..2.675" times="18" interval="0.804"/>
      <bind parameter="dial" property="forces.tangential" factor="0.5..1.5"/>
    </emitter>
    <vortex scale="538" hold="0.189"/>
    <vortex position="50.4 362.4" speed="-11.82" scale="785" hold="0.187"/>
    <attractor position="-308 -100" strength="1422" radius="376.2" kill_radius="44.2"/>
    <attractor position="332.8 -170.4" radius="327.6" kill_radius="73.1"/>
  </effect>
  <effect name="random_30" seed="37">
    <parameter name="dial" value="0.587"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="99" offset="-16.8 -88" space="local">
      <timing delay="0.563125" pause="2.96" extra_wait="3.72"/>
      <emission rate="20"/>
      <life seconds="0.25" start_age_over_time="0.059 1.782 -2.778 -1.14; 0.276 0.856 -2.778 0.618; 0.324 1.264; 0.994 0.802 -2.034 0.516" shared="true"/>
      <shape length="885" places="34" over_time="0.058 0.666 -0.72 -1.266" per_loop="0.29..0.17"/>
      <launch over_time="0.544 116.64 0.912 0.462; 0.617 -318.24; 0.635 338.4 -1.512 -0.66" end_distance="388.8..342"/>
      <speed end="124..3" over_time="0.933 0.17 1.254 0.804"/>
      <size start="59.6" ease="0.238 0.859 -1.212 -1.926; 0.327 0.928 -0.234 2.34; 0.948 0.48; 0.97 0.824 2.508 0.258"/>
      <height end="398.8" over_life="0.382 0.388; 0.628 1.872 -2.226 0.678"/>
      <rotation end="-157.68..-305.28" spin="-116.64..685.44" acceleration="705.6" over_life="0.798 11.52 1.602 -1.962"/>
      <color opacity="0.762 0.333; 0.911 0.747 0.234 -1.29; 0.982 0.828"/>
      <channels green="0.475" blue="0.193" end_blue="0.989" alpha="0.434" end_alpha="0.387..0.283"/>
      <sprite blend="premultiplied" destination="1-alpha"/>
      <flipbook frames="16" clips="3"/>
      <forces drag="8.18..7.11" true_arc="true"/>
      <steering end="297.72" sway_length="995.05"/>
      <drift_x start="314.4..368.8" ease="0.032 0.651 -0.084 -2.016"/>
      <stir hold="0.821"/>
      <collision radius="48.45"/>
      <trail length="0.49124" linger="5.97"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="1.5033333..1.64" rate="4.586667" inherit_color="true" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-100 19.2" layer="4">
      <timing delay="0.1775" duration="0.18" loop="true" extra_duration="3.975"/>
      <emission rate="57.625" over_time="0.25 1.696 2.244 0.594" per_tick_extra="2.2133334" cap="1320"/>
      <life seconds="0.25" over_time="0.665 0.244; 0.769 1.16 -1.86 -0.168" start_age_over_time="0.04 0.054; 0.178 0.316; 0.582 1.102 -1.458 1.416; 0.817 1.498"/>
      <shape arc="321.84" points="228 -117.6; -359.2 -164; 62.4 -134.4; -209.6 154.4" image="atlas.png" squash="1.114" height_over_time="0.123 0.682 -2.028 0.048; 0.298 1.372; 0.67 0.758 1.452 -2.544"/>
      <launch aim="outward" turn="87.12" distance="155.2..44" end_distance="15.6"/>
      <speed start="863..718" over_time="0.853 0.942 2.718 -0.594"/>
      <size start="101.2..188.8" end="386" over_time="0.555 1.604 -0.444 -2.25; 0.806 0.676"/>
      <height end="314.4"/>
      <rotation start="-142.2..47.52" end="-105.12" relative="true" spin="-532.8..168.48" acceleration="442.08" over_life="0.149 -280.08 -2.4 -0.264; 0.687 166.32 -2.058 0.108"/>
      <color palette="0.634 #2222efc5"/>
      <channels end_red="0.528" end_blue="0.308"/>
      <sprite image="atlas.png" source="alpha" premultiply_image="true" flip_x="always" flip_y="always"/>
      <flipbook play="still"/>
      <forces speed_limit="826" groups="3 8"/>
      <steering sway_length="493.12"/>
      <drift_x start="-376..68.8"/>
      <drift_y end="-282.4"/>
      <noise strength="358.4"/>
      <stir on="true"/>
      <collision groups="1 2 3 4 6 7 8"/>
      <trail length="1.3961" width="0.832" taper="0.576 1.64 -1.206 2.004" rect="464 80 48 71"/>
      <burst count="4.275..0.025" times="18"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="0.62..3.25" rate="0.6666667" inherit_velocity="0.99" inherit_color="true" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20" chance="0.797"/>
      <life seconds="0.25"/>
      <launch end_distance="226"/>
      <size stretch="0.1406"/>
      <height start="111.2"/>
      <sprite destination="1-behind" pivot="0.823 0.852"/>
      <forces wind="-222.4 -350.4" tangential="-956"/>
      <steering sway_length="812.89"/>
      <drift_y end="320..-287.2"/>
      <noise churn="3.704" over_life="0.505 1.852; 0.535 1.446; 0.885 0.24 -2.25 -2.058"/>
      <burst time="0.725" count="21.4..19.575"/>
      <burst count="0.5" times="12"/>
    </emitter>
  </effect>
  <effect name="random_31" seed="7" prewarm="0.91" period="1.57">
    <parameter name="dial" value="0.476"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="92 -51.2">
      <timing extra_wait="2.715"/>
      <emission rate="20" wave="8" chance="0.107" minimum="121"/>
      <life seconds="0.25" over_time="0.32 0.322 -0.312 2.652; 0.523 1.884; 0.546 1.49 0.414 0.48; 0.915 1.08" shared="true"/>
      <shape length="148" inner_radius="278.8" arc="32.76..245.16" points="40 294.4" image="atlas.png" by_radius="true" squash="1.844" over_time="0.479 0.392 -0.948 2.76; 0.714 0.51; 0.758 1.594; 0.935 1.638"/>
      <launch turn="137.88" distance="276..201.6" end_distance="150..166.8"/>
      <size start="271.2..168.4" mode="square"/>
      <height end="106.4..182.4" over_life="0.528 0.852; 0.664 0.524 -2.814 -0.996; 0.762 1.914" over_time="0.039 1.016; 0.088 1.662 2.934 0.276"/>
      <rotation end="-80.64" spin="623.52" acceleration="-573.12"/>
      <color palette="0.616 #34af8a7f; 0.879 #3dffb7f2"/>
      <channels red="0.243" end_red="0.442..0.062" end_green="0.667..0.517" alpha="0.38"/>
      <sprite image="atlas.png" rect="348 481 155 53; 254 414 81 8; 299 220 80 97; 328 91 117 26" source="zero" premultiply_image="true"/>
      <flipbook frames="10"/>
      <forces gravity="354 276" wind="121.6 -362.4" tangential="588..-512" speed_limit="174" groups="1 4 5 7 8"/>
      <steering ease="0.454 0.382 -0.918 1.53; 0.504 0.791 -1.974 -0.39"/>
      <drift_x end="179.2..289.6"/>
      <drift_y end="-305.6..109.6"/>
      <noise scroll="-90.4 136.8" over_life="0.006 1.2 -1.56 0.336; 0.085 1.562 -1.104 2.976; 0.121 1.502; 0.62 0.214"/>
      <stir speed="0.408" group="5"/>
      <collision bounce="0.949" radius="43.75" groups="1 5 6"/>
      <events death="true"/>
      <burst count="0.5" times="15"/>
      <burst count="24.2"/>
      <bind parameter="dial" property="forces.drag" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_32" period="6.25">
    <parameter name="dial" value="0.347"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="88.875" wave="5" per_tick_extra="2.1366665..2.8833334"/>
      <life seconds="0.25"/>
      <shape radius="173.6" image="atlas.png" rotation="-72" scatter="128.6 55.6" places="55" per_loop="0.664"/>
      <launch distance="196.4"/>
      <speed end="867..229" ease="0.056 0.773 0.066 1.962; 0.163 0.088; 0.185 0.241 1.872 0.624" over_time="0.586 1.798"/>
      <size start="314" ease="1 0.553 1.68 -1.566" relative="true" over_life="0.751 1.644; 0.805 0.936 -1.248 0.318; 0.832 0.858 0.924 0.726" mode="percent"/>
      <height relative="true" over_time="0.285 1.84; 0.384 1.232; 0.468 1.546; 0.808 1.136 1.476 -0.096"/>
      <rotation start="-83.52" acceleration="195.84" over_life="0.194 -75.6 -0.288 1.59; 0.271 302.4; 0.315 -95.04; 0.475 -33.84"/>
      <color opacity="0.797 0.043"/>
      <channels green="0.312..0.271" end_green="0.936" end_blue="0.305" alpha="0.128"/>
      <sprite image="atlas.png" rect="0 22 103 162; 472 160 93 122" blend="mod" destination="alpha" pivot="0.23 0.957" visible="false"/>
      <flipbook frames="26" clips="3" fps="2.4"/>
      <forces tangential="-494" speed_limit="149"/>
      <steering end="323.64" relative="true" sway="0 -97.6 -2.544 0.288; 0.402 74 2.934 0.018; 0.44 29.2; 0.479 69.6"/>
      <drift_x start="262.4..269.6"/>
      <noise churn="0.456"/>
      <stir scale="4835" group="3"/>
      <collision friction="0.204" each_other="true"/>
      <trail points="55" width="0.062" color="0.33 #12f3d67b; 0.697 #f3e8e1f8; 0.825 #06877447"/>
      <burst time="0.10625" count="0.5" times="9"/>
      <burst time="0.96375" count="2.925"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.456"/>
      <bind parameter="dial" property="emission.per_tick_extra" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="71" layer="-1">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape kind="lines" squash="0.668" scatter="41.2 69.8"/>
      <launch aim="inward"/>
      <speed ease="0.127 0.986; 0.752 0.47; 0.767 0.12 -2.952 2.034"/>
      <height over_life="0.003 1.89; 0.143 0.98"/>
      <rotation over_life="0.156 245.52; 0.223 333.36 1.446 1.854; 0.51 221.76; 0.951 -344.88" face="travel"/>
      <color palette="0.8 #0737f6e2; 0.946 #c2f27d"/>
      <channels end_blue="0.952"/>
      <forces gravity="-506 570"/>
      <steering end="240.12"/>
      <noise over_life="0.162 0.74 1.722 -2.928; 0.685 1.18 -1.242 -2.448; 0.859 1.692 -0.942 0.618; 0.947 0.656 -0.462 -1.62"/>
      <trail taper="0.269 1.706 1.506 -1.344; 0.739 1.678 -1.578 -1.956"/>
      <burst count="18.275..14.75" times="15" interval="1.166"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="1.9066666" inherit_velocity="0.434" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_duration="3.82"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <speed over_time="0.278 0.192 0.414 -2.628; 0.314 0.144; 0.69 0.566; 0.963 1.508"/>
      <rotation over_life="0.127 -355.68 2.676 2.526; 0.715 100.8"/>
      <channels end_alpha="0.159..0.885"/>
      <drift_x end="9.6..-212"/>
      <stir speed="-0.42"/>
      <burst time="1.1725" count="0.5"/>
      <burst count="0.5" times="14"/>
    </emitter>
    <vortex speed="12.66"/>
    <collider radius="360.4" group="5"/>
    <collider rotation="-168.84" length="532" radius="9.6"/>
    <collider shape="box" position="322.4 227.2" rotation="106.56" length="618" size="528 311" points="-15.2 -191.2; -104.8 -184; -391.2 -257.6"/>
  </effect>
  <effect name="random_33" seed="77" prewarm="0.654">
    <parameter name="dial" value="0.284"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-95.2 334.4" space="local">
      <timing duration="8.57" pause="4.255" extra_duration="4.13"/>
      <emission rate="20" over_time="0.041 0.084 0.936 2.664" per_loop="1.914" per_distance="0.396" minimum="189"/>
      <life seconds="0.25"/>
      <shape length="450" radius="280.4" points="267.2 322.4; -389.6 -245.6" rotation="179.64" squash="0.568" per_loop="1.372..0.704"/>
      <launch spread="280.44" end_distance="261.6..318"/>
      <speed ease="0.007 0.784; 0.757 0.932 2.238 -1.164" over_time="0.149 1.002; 0.758 0.996; 0.773 0.4 1.326 -1.878"/>
      <size mode="square"/>
      <height start="112.8" relative="true" over_time="0.063 0.518; 0.316 1.806; 0.559 0.482; 0.719 1.072"/>
      <rotation start="169.2" over_life="0.023 88.56; 0.386 -298.8 -0.372 -2.574; 0.642 -258.48"/>
      <color over_life="0.047 #25526ea8; 0.17 #174b5ddb; 0.734 #f2b259d3" palette="0.726 #2fbf9470"/>
      <channels red="0.263..0.81" end_red="0.985" end_green="0.253..0.387" end_blue="0.092"/>
      <sprite rect="142 235 48 65; 189 436 128 2; 498 443 43 102; 100 414 142 135" pivot="0.376 0.616" visible="false"/>
      <flipbook columns="14" frames="17" clips="6" play="loop" fps="47.46"/>
      <forces wind="-172.8 35.2" drag="2.55" radial="-778" tangential="-926"/>
      <steering end="239.76" ease="0.008 0.98; 0.147 0.567; 0.81 0.621" relative="true" sway="0.042 -30.6; 0.103 95; 0.318 3 -1.956 -1.938; 0.357 -69.6 0.996 -1.788"/>
      <drift_x ease="0.156 0.31 2.928 -2.37; 0.758 0.48 0.288 2.514; 0.783 0.87 0.444 -1.746; 0.8 0.127" relative="true"/>
      <drift_y end="-345.6..283.2"/>
      <noise scale="57.14" over_life="0.246 0.248; 0.305 1.958 1.398 -0.738; 0.447 1.164; 0.858 0.118"/>
      <stir speed="1.792" scale="315"/>
      <collision friction="0.236"/>
      <trail linger="9.68" taper="0.068 0.012 1.182 2.568; 0.144 1.47 -0.018 -1.038"/>
      <burst time="0.32375" count="4.05" interval="0.49"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="0.6666667" inherit_velocity="0.937" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.3833332..2.7533333" rate="0.6666667" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" over_time="0.63 0.448; 0.769 0.516 2.076 0.84; 0.787 0.124 2.904 -2.13" wave="8"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <speed relative="true"/>
      <size relative="true"/>
      <color opacity="0.5 0.633 0.486 2.808"/>
      <channels end_green="0.398..0.263"/>
      <sprite image="atlas.png"/>
      <flipbook frames="61"/>
      <forces speed_limit="506"/>
      <noise strength="16.4"/>
      <stir scale="4490"/>
      <trail color="0.212 #6e024f7e; 0.433 #0f84f4b7; 0.671 #41457cb0" rect="52 131 42 44"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_34" seed="49" priority="4">
    <parameter name="dial" value="0.03"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" scatter="105.8 97"/>
      <launch spread="30.6" distance="46.8..126.8"/>
      <speed end="135..797"/>
      <height ease="0.622 0.786; 0.641 0.805 0.642 0.834"/>
      <rotation start="69.12..113.76"/>
      <sprite image="atlas.png"/>
      <forces gravity="-50 -914" tangential="-362..928" true_arc="true"/>
      <steering sway="0.182 36 -2.778 1.014"/>
      <trail color="0.25 #cea8d23b; 0.295 #88569e43; 0.768 #5561ee40; 0.999 #6306380d"/>
      <events death="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="3.59..1.4833333" rate="0.6666667" inherit_velocity="0.781" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="0.6666667"/>
      <bind parameter="dial" property="emission.rate" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-78.4 -189.6" layer="-2">
      <timing pause="0.285" extra_wait="3.445"/>
      <emission rate="20" over_time="0.935 1.71 -2.556 2.43" per_loop="1.588" per_tick_extra="2.9566665..2.6100001" per_distance="1.266" minimum="155"/>
      <life seconds="0.25"/>
      <shape arc="39.24" image="atlas.png" scatter="12.2 6.2"/>
      <launch inherit_velocity="0.686" distance="71.6..272" end_distance="94.8..71.2"/>
      <speed end="149..479"/>
      <size start="232.8" ease="0.321 0.66 1.716 -0.72; 0.344 0.228 -1.83 2.868; 0.593 0.448; 0.828 0.012 -2.232 -0.216" relative="true" over_time="0.579 1.392" clamp_ends="true" stretch="0.1072"/>
      <height end="354" ease="0.172 0.903; 0.321 0.751; 0.493 0.834 0.456 0.906; 0.535 0.178 0.342 1.584"/>
      <rotation start="84.96" ease="0.079 0.217 0.918 -1.734; 0.492 0.804 2.772 2.58; 0.922 0.309" spin="-506.88"/>
      <color over_life="0.149 #6b2c233d; 0.276 #bf15089c; 0.655 #635f4c82; 0.662 #df237458"/>
      <channels end_red="0.225..0.377" green="0.463..0.658" end_alpha="0.305..0.176" clamp_ends="true"/>
      <sprite image="atlas.png" visible="false"/>
      <flipbook columns="10" frames="32" clips="4" fps="25.86"/>
      <forces gravity="-854 -792" radial="-224..-480" orbit="-20.88..-226.08"/>
      <drift_x end="101.6..48.8"/>
      <drift_y end="360..-169.6"/>
      <noise strength="26" churn="2.892"/>
      <stir scale="4010" hold="0.638"/>
      <collision radius="43.5"/>
      <trail length="0.5249" width="1.654" taper="0.444 1.398 0.42 2.79" rect="84 449 188 65"/>
      <events death="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.4666667" rate="5.58" inherit_velocity="0.179"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="4.366667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" id="87" space="local">
      <timing loop="true"/>
      <emission rate="93.875" minimum="87"/>
      <life seconds="0.25" start_age="0.312" shared="true"/>
      <shape size="60 100" inner_radius="32" arc="39.96" rotation="-158.4" scatter="162.4 115.4" over_time="0.008 1.958; 0.401 1.048 0.162 -0.822; 0.791 1.006 2.214 -2.046" per_loop="1.75"/>
      <launch turn="96.48" directions="52"/>
      <speed ease="0.457 0.978 -1.752 1.416"/>
      <size start="34.4..310" mode="square"/>
      <height over_time="0.052 0.672 -1.95 1.008; 0.148 1.552 2.304 0.582; 0.504 0.26 0.51 -2.55; 0.972 0.342 0.474 2.094"/>
      <color over_life="0.022 #7fb0e4c0; 0.034 #199b548c; 0.373 #2433e4c4; 0.987 #3254f684" opacity="0.701 0.322 -2.976 -0.654"/>
      <channels red="0.854..0.765" end_green="0.568" end_blue="0.919"/>
      <sprite rect="83 251 155 81; 40 453 35 114; 244 304 121 184" destination="alpha" visible="false"/>
      <flipbook columns="4" fps="37.02" random_start="true"/>
      <forces gravity="312 -542" true_arc="true" groups="2 6 8"/>
      <drift_y end="185.6" ease="0.367 0.607 2.808 2.364; 0.476 0.043"/>
      <noise churn="2.74" over_life="0.195 1.456 -0.18 -1.122; 0.352 1.352"/>
      <stir scale="3175"/>
      <collision friction="0.212"/>
      <trail kind="trace" points="25" width="0.398"/>
      <burst count="10.15" times="2" interval="0.09"/>
      <burst count="11.1..5.975" interval="0.508"/>
      <bind parameter="dial" property="forces.drag" factor="0.5..1.5"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="15.18"/>
    <vortex scale="153"/>
    <attractor kill_radius="81.7"/>
  </effect>
  <effect name="random_35" seed="9">
    <parameter name="dial" value="0.778"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="-1">
      <timing delay="0.175625"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" squash="0.264"/>
      <height over_life="0.419 0.48 0.21 -0.168; 0.654 1.5 0.318 1.11; 0.749 1.22 -1.866 2.388; 0.998 0.588" over_time="0.139 0.058 -2.67 2.526; 0.196 1.988; 0.621 0.278; 0.914 0.596 -0.21 0.696"/>
      <rotation end="113.04"/>
      <sprite image="atlas.png"/>
      <flipbook columns="11"/>
      <drift_y end="196.8..-324" ease="0.626 0.88; 0.81 0.806"/>
      <noise scale="283.475"/>
      <trail linger="2.63"/>
      <burst time="0.92375" count="15.975" interval="0.17"/>
      <burst time="0.32" count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="1.44" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="4.5266666"/>
      <bind parameter="dial" property="forces.tangential" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="30" offset="195.2 28" space="local">
      <timing delay="0.543125" duration="8.78" loop="true" pause="3.885" extra_wait="1.575"/>
      <emission rate="20" per_tick="1" minimum="145"/>
      <life seconds="0.25" start_age_over_time="0.083 1.29 -0.93 -2.784; 0.772 0.95"/>
      <shape radius="324" inner_radius="192.4" arc="65.16..252" image="atlas.png" rect="423 188 121 178" edge="true" per_loop="1.894"/>
      <launch angle="315..61.2" spread="260.28" turn="11.88" directions="3" over_time="0.025 -302.4 1.686 -2.316; 0.586 339.84; 0.615 314.64" inherit_velocity="0.013" end_distance="63.6"/>
      <speed over_life="0.546 1.874 -0.834 -0.336; 0.599 0.72"/>
      <size start="229.6" end="49.2..215.6" over_time="0.56 0.1; 0.7 0.834 -1.95 -1.128; 0.79 0.482 0.918 0.312" stretch="0.099"/>
      <rotation ease="0.25 0.382; 0.434 0.735; 0.837 0.279" over_life="0.282 -115.92 0.702 -1.458; 0.443 -7.92 -0.072 -2.436; 0.627 -174.96 0.144 2.394"/>
      <color opacity="0.029 0.819 0.192 1.848"/>
      <channels end_blue="0.403"/>
      <sprite image="atlas.png" source="1-alpha" pivot="0.187 0.809" flip_x="random" newest_behind="true"/>
      <flipbook frames="51"/>
      <forces wind="-376.8 -330.4" radial="-776" tangential="744" orbit="-18.72..-77.04" speed_limit="912" true_arc="true"/>
      <steering sway="0.213 0.6 -1.656 -2.508; 0.531 -47"/>
      <drift_x end="-18.4..-278.4"/>
      <drift_y end="-95.2..24"/>
      <noise strength="62.4" over_life="0.425 1.76; 0.839 0.77"/>
      <stir hold="0.641"/>
      <collision bounce="0.322"/>
      <trail linger="0.5"/>
      <burst time="1.20625" count="0.5"/>
      <burst count="0.5" times="11" interval="0.512"/>
      <bind parameter="dial" property="shape.radius" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_36" seed="31" prewarm="0.941" period="5.28" priority="4">
    <parameter name="dial" value="0.098"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="24">
      <timing loop="true" pause="3.29" extra_duration="2.915"/>
      <emission rate="51.875" over_time="0.003 0.54; 0.055 0.134 1.614 -1.128" per_loop="1.85" chance="0.525" per_tick="2"/>
      <life seconds="0.25" over_time="0.275 0.498" start_age_over_time="0.01 1.44; 0.254 0.844 -2.106 0.258; 0.473 0.442"/>
      <shape length="453" size="699 225" radius="183.2" inner_radius="372" image="atlas.png" scatter="179.6 12.2" height_over_time="0.657 0.408; 0.659 0; 0.878 1.72 -2.136 2.406"/>
      <launch aim="outward" spread="12.96" directions="44" over_time="0.153 159.84; 0.873 -270" inherit_velocity="0.911"/>
      <speed over_life="0.127 1.664; 0.631 1.248 0.978 2.226; 0.706 1.772" over_time="0.468 1.098; 0.657 1.7"/>
      <size start="82..229.6" ease="0.006 0.468 -2.112 -0.852; 0.54 0.548 1.314 0.876; 0.83 0.647; 0.957 0.726" clamp_ends="true"/>
      <height over_time="0.263 1.57; 0.627 0.192; 0.644 0.652 -1.638 0.816"/>
      <rotation spin="495.36..-326.88"/>
      <color over_life="0.954 #d4dce991"/>
      <channels end_red="0.762..0.428" green="0.381..0.53" end_blue="0.894" clamp_ends="true"/>
      <sprite image="atlas.png" rect="197 110 41 46; 110 182 141 152; 290 437 109 24" snap="true" visible="false"/>
      <flipbook frames="49" play="still"/>
      <forces gravity="-548 782"/>
      <steering end="324"/>
      <drift_y relative="true"/>
      <noise churn="3.156"/>
      <stir speed="-1.38" hold="0.126"/>
      <collision groups="2 3 6 8"/>
      <trail linger="1.32" color="0.712 #8451d977"/>
      <burst count="24.975" times="20"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="0.51666665" rate="3.9866667" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25" over_time="0.462 1.986; 0.764 0.914" start_age_over_time="0.478 1.174 -1.512 -2.562"/>
      <shape length="755" radius="274.8" image="atlas.png" squash="1.87" places="35"/>
      <speed end="75..286" over_time="0.306 0.826; 0.628 1.226 -2.136 -1.956; 0.722 0.696"/>
      <rotation ease="0.649 0.42 1.614 0.966"/>
      <color over_life="0.969 #a1f58b62"/>
      <sprite image="atlas.png" source="1-source"/>
      <flipbook frames="57"/>
      <forces tangential="956..888"/>
      <steering relative="true"/>
      <drift_x start="-352.8"/>
      <trail kind="trace" color="0.019 #49e32f2a; 0.427 #799e9e8b; 0.813 #d3058f32"/>
      <events death="true"/>
      <burst time="0.98" count="0.5" times="18"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.3566667..1.3166666" rate="0.6666667" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="2.6466668" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <speed over_life="0.167 1.084 0.84 1.404; 0.445 1.46 1.368 -2.046; 0.776 1.592 0.87 1.128; 0.948 1.462 2.778 0.24"/>
      <size ease="0.335 1 -0.474 -0.918; 0.78 0.607 -2.268 -2.442; 0.921 0.025 -0.126 0.012"/>
      <rotation start="-99.72" relative="true"/>
      <color opacity="0.095 0.28 -0.96 1.248; 0.236 0.279 -2.724 -0.24; 0.311 0.686"/>
      <channels end_red="0.232"/>
      <sprite source="alpha" pivot="0.267 0.989" flip_x="random"/>
      <flipbook clips="5"/>
      <forces orbit="-181.44..207.36"/>
      <steering end="319.68"/>
      <drift_y start="-312.8"/>
      <stir hold="0.485"/>
      <burst count="0.5" times="16"/>
      <bind parameter="dial" property="height.start" factor="0.5..1.5"/>
    </emitter>
    <attractor position="-392.8 -340" radius="400.2" group="6"/>
    <attractor strength="312" group="2"/>
  </effect>
  <effect name="random_37" period="1.62" priority="-2">
    <parameter name="dial" value="0.235"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" wave="9"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <size start="134.4..122.4" each_frame="true"/>
      <rotation acceleration="-623.52" face="travel"/>
      <sprite image="atlas.png" newest_behind="true"/>
      <forces tangential="-396"/>
      <steering relative="true"/>
      <drift_x start="254.4..-142.4"/>
      <noise churn="3.328"/>
      <trail color="0.37 #315d5326; 0.521 #7f009921; 0.608 #265ed4cd"/>
      <burst count="17.425..8.225" interval="1.262"/>
      <burst time="0.275" count="8..4.2" interval="0.482"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="6.62"/>
      <emission rate="136.375" minimum="5"/>
      <life seconds="0.25" over_time="0.123 0.934 2.016 -0.21; 0.189 1.222; 0.358 0.694 -1.32 -1.704; 0.664 1.018 1.296 -1.884"/>
      <shape kind="lines" over_time="0.478 1.344; 0.752 1.59" per_loop="0.406..0.818"/>
      <channels green="0.626..0.961"/>
      <sprite premultiply_image="true"/>
      <flipbook frames="35"/>
      <steering sway_length="211.96"/>
      <stir speed="0.336"/>
      <burst time="1.06375" count="0.5" times="14"/>
      <burst time="0.67" count="0.5" times="13" interval="0.894"/>
    </emitter>
    <vortex scale="462"/>
    <collider rotation="160.92" radius="332.8" group="5"/>
    <collider shape="circle" position="388.8 -146.4" rotation="-3.6" length="1606" radius="358.4" group="4"/>
  </effect>
  <effect name="random_38" seed="21" prewarm="0.85200006">
    <parameter name="dial" value="0.446"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing pause="3.965"/>
      <emission rate="20" over_time="0.046 0.108 -0.462 2.946"/>
      <life seconds="0.44375..1.01375"/>
      <shape size="574 829" radius="192.8" arc="312.48..255.6" image="atlas.png" squash="1.576" scatter="141.4 156.6" height_over_time="0.616 1.902 2.244 1.932"/>
      <launch inherit_velocity="0.317" distance="377.2"/>
      <speed end="362" ease="0.877 0.078"/>
      <size start="380.8" mode="percent"/>
      <height start="301.2" ease="0.504 0.332 0.522 -2.13"/>
      <rotation relative="true"/>
      <channels end_red="0.38..0.681" end_green="0.599..0.427" blue="0.704" end_blue="0.433..0.774" end_alpha="0.134..0.155"/>
      <sprite image="atlas.png" rect="62 326 94 78" pivot="0.892 0.681" newest_behind="true"/>
      <flipbook rows="12" frames="3" clips="6" play="back_and_forth" fps="47.4"/>
      <forces groups="1 2 3 4 6"/>
      <steering end="149.76" sway="0.146 64.2; 0.428 -99.4; 0.704 74.6 -1.266 -1.044"/>
      <drift_y end="0" ease="0.532 0.541"/>
      <noise churn="1.348"/>
      <collision bounce="0.196" radius="47.4"/>
      <trail points="50"/>
      <burst count="16.225" interval="1.31"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="life" count="2.6233335..3.3666666" rate="5.7200003" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="12">
      <emission rate="20"/>
      <life seconds="0.25" shared="true"/>
      <shape edge="true" over_time="0.409 1.138 -1.05 2.268; 0.498 0.158; 0.701 1.628 2.928 -2.856; 0.904 0.626 -2.268 2.244"/>
      <launch spread="196.2"/>
      <sprite pivot="0.722 0.105" flip_y="always"/>
      <steering relative="true"/>
      <collision response="stick" bounce="0.175" radius="26.9"/>
      <burst count="0.5"/>
    </emitter>
    <vortex/>
    <vortex position="-246.4 -6.4" speed="3.78" scale="35" group="3"/>
    <attractor radius="408" kill_radius="74" group="3"/>
    <collider position="-394.4 -136.8" rotation="-60.84" length="1282" size="68 179" group="2"/>
    <collider rotation="167.76" size="307 478" id="89" group="7"/>
    <collider rotation="-2.16" length="702" points="223.2 -222.4; -121.6 -244" id="10"/>
  </effect>
  <effect name="random_39" prewarm="0.331" period="7.57" priority="-3">
    <parameter name="dial" value="0.21"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing delay="0.469375" duration="0.84"/>
      <emission rate="20" per_tick="1" per_tick_extra="0.45..1.4699999" minimum="17"/>
      <life seconds="0.77875..0.56375" start_age="0.241" start_age_over_time="0.036 0.306; 0.542 0.11 1.362 -0.63; 0.558 1.6 2.268 0.552; 0.608 0.402 -2.958 -1.578" shared="true"/>
      <shape length="787" inner_radius="253.6" points="-288.8 -344; 169.6 7.2; -376.8 151.2; -246.4 -272.8" rotation="169.2" height_over_time="0.623 1.936; 0.793 1.806; 0.847 0.268 -0.306 2.82"/>
      <launch angle="155.88..18.36" turn="11.52" over_time="0.342 -132.48; 0.469 221.76 -0.894 0.006; 0.743 -42.48 -1.026 -1.686" end_distance="294.8"/>
      <speed start="420..529"/>
      <size start="248.4" end="9.2..330" relative="true" over_life="0.047 0.952 0.894 -2.082; 0.446 0.762 0.672 -1.488; 0.792 1.478"/>
      <height separate="true" end="11.2..183.6" ease="0.255 0.64 0.462 -2.232; 0.305 0.57 2.046 0.414; 0.331 0.421" over_time="0.028 0.11 1.692 -1.968; 0.182 1.404; 0.422 1.62 2.988 1.554"/>
      <rotation start="105.84" over_life="0.357 90.72 1.14 -1.29; 0.921 352.08 0.918 -1.884"/>
      <channels end_green="0.512..0.645" end_alpha="0.211" clamp_ends="true"/>
      <sprite blend="custom" destination="1-alpha" flip_y="random"/>
      <flipbook clips="7"/>
      <forces true_arc="true"/>
      <steering sway="0.379 63 1.836 -0.6; 0.685 -15.2 0.678 2.34; 0.827 78.8; 0.958 22"/>
      <noise over_life="0.817 1.482 0.954 -1.734; 0.953 0.01 1.356 -0.546"/>
      <collision response="stick" friction="0.303"/>
      <trail length="1.15652" width="0.972" taper="0.971 1.678" rect="410 239 70 71"/>
      <events death="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="3.0333333" inherit_velocity="0.246" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="3.9933333" inherit_size="true"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" layer="2">
      <timing duration="1.2" extra_wait="4.3"/>
      <emission rate="20" chance="0.854"/>
      <life seconds="0.25" over_time="0.526 1.802 -2.85 -1.134; 0.814 0.85 -2.874 0.63; 0.837 0.542"/>
      <shape radius="171.2" image="atlas.png" per_loop="1.09"/>
      <speed over_time="0.194 1.206"/>
      <height ease="0.069 0.077 2.34 -2.082; 0.108 0.299"/>
      <channels end_red="0.282" green="0.66" clamp_ends="true"/>
      <sprite image="atlas.png" blend="custom" pivot="0.841 0.135" flip_x="always"/>
      <drift_y start="-243.2..77.6" ease="0.163 0.867 0.33 0.444; 0.317 0.898; 0.464 0.611; 0.916 0.826 0.72 -1.596"/>
      <noise scale="109.675"/>
      <collision groups="1 2 3 6 8"/>
      <burst count="12.725..17.25" times="14" interval="0.594"/>
      <burst count="3.85..18.1"/>
      <bind parameter="dial" property="speed.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" id="90" offset="186.4 -11.2" space="local">
      <timing duration="9.51" extra_duration="1.3"/>
      <emission rate="20" per_loop="0.796" wave="10" per_distance="0.71"/>
      <life seconds="0.25" start_age="0.337"/>
      <shape kind="image" length="102" size="773 425" arc="232.2" scatter="111.2 132.8" per_loop="1.778"/>
      <launch turn="149.04" over_time="0.275 -351.36; 0.45 324 -2.58 0.09; 0.57 128.88"/>
      <speed relative="true" over_life="0.758 0.436; 0.967 0.442 0.498 1.938; 0.972 0.978"/>
      <size over_life="0.165 1.356; 0.592 0.976 -2.448 1.602"/>
      <height start="345.2"/>
      <rotation ease="0.164 0.133" spin="-246.24..-276.48"/>
      <color over_life="0.581 #12606419; 0.664 #dbbd98b8; 0.666 #853bdf7b" palette="0.693 #2e484167; 0.8 #d6dd01d7; 0.983 #decbdac1"/>
      <channels green="0.195..0.006" end_green="0.058..0.816" blue="0.426" clamp_ends="true"/>
      <sprite rect="122 394 176 122; 190 162 8 161; 138 46 132 13; 302 209 165 113" source="alpha" filter="nearest" pivot="0.383 0.238"/>
      <flipbook columns="14" rows="9"/>
      <forces orbit="238.32"/>
      <steering ease="0.068 0.22 2.832 1.404; 0.561 0.204 -0.168 2.634; 0.949 0.066" relative="true" sway_length="752.5"/>
      <drift_x start="387.2"/>
      <drift_y start="-193.6..-336.8" end="97.6..314.4" ease="0.363 0.285; 0.572 0.63 -2.358 0.966; 0.921 0.578"/>
      <noise scale="207.635" over_life="0.034 1.646; 0.754 1.746 1.56 0.894; 0.82 1.14 0.942 -1.152; 0.972 1.104"/>
      <stir speed="-1.956" scale="2235" hold="0.856"/>
      <collision bounce="0.12"/>
      <trail kind="trace" length="1.05554" points="46" width="1.138"/>
      <burst count="0.5" times="7" interval="1.55"/>
      <burst count="20.875" times="2" interval="0.696"/>
      <bind parameter="dial" property="emission.per_distance" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="-1.44" scale="90" hold="0.233"/>
    <attractor radius="472.8" kill_radius="98.8" group="4"/>
  </effect>
  <effect name="random_40">
    <parameter name="dial" value="0.321"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing delay="0.279375"/>
      <emission rate="20" per_loop="1.878..1.146"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" squash="1.234"/>
      <launch turn="-60.84"/>
      <speed over_life="0.941 0.298 2.094 2.862"/>
      <size ease="0.3 0.362; 0.736 0.202; 0.873 0.826 2.682 1.02" clamp_ends="true"/>
      <channels end_alpha="0.29..0.759"/>
      <sprite image="atlas.png" flip_y="always"/>
      <burst count="0.5" times="12"/>
      <burst count="19.725"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape size="535 381" over_time="0.051 1.072; 0.139 0.578; 0.295 0.116; 0.665 0.478"/>
      <channels alpha="0.611..0.265"/>
      <steering sway="0.237 -63.6; 0.385 47.2; 0.849 -25 2.316 -2.142"/>
      <noise churn="0.508"/>
      <trail linger="9.62"/>
      <burst count="0.5"/>
      <bind parameter="dial" property="forces.tangential" factor="0.5..1.5"/>
      <bind parameter="dial" property="trail.width" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_41" seed="21" prewarm="0.342" priority="1">
    <parameter name="dial" value="0.166"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="162.4 -185.6" layer="4">
      <emission rate="20" wave="4" cap="476"/>
      <life seconds="0.25" over_time="0.1 1.918; 0.358 0.9; 0.928 1.448 1.422 2.112"/>
      <shape points="85.6 -291.2" image="atlas.png" rotation="-131.4" places="14"/>
      <launch over_time="0.12 156.96 -2.148 2.598; 0.303 -243.36 2.898 1.95; 0.528 187.92; 0.74 -258.48 0.234 0.696"/>
      <speed end="282"/>
      <height over_life="0.037 0.164; 0.48 0.538; 0.853 1.438"/>
      <rotation ease="0.556 0.837 1.788 -2.982; 0.642 0.59 2.832 0.648; 0.991 0.074 2.364 -2.04"/>
      <color opacity="0.437 0.938; 0.605 0.075 -1.854 -2.46"/>
      <sprite image="atlas.png"/>
      <forces radial="766..788"/>
      <stir scale="605"/>
      <bind parameter="dial" property="rotation.spin" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" over_time="0.073 1.66; 0.135 1.914 -2.04 1.656; 0.667 0.596 0.726 -0.438" per_distance="1.708"/>
      <life seconds="0.25"/>
      <shape by_radius="true"/>
      <launch angle="81.36"/>
      <size over_life="0.698 0.722"/>
      <flipbook columns="13"/>
      <forces orbit="290.88"/>
      <stir speed="-1.848"/>
      <burst time="0.85125" count="0.175..4.325" times="3" interval="1.322"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="332 -282.4">
      <timing delay="0.068125" duration="4.67" extra_duration="3.67"/>
      <emission rate="20" over_time="0.07 1.884 2.994 2.892; 0.905 0.606" chance="0.603" per_tick="2"/>
      <life seconds="0.25" over_time="0.17 0.208 -0.81 2.676"/>
      <shape kind="image" size="459 572" rotation="-114.12" edge="true" places="57"/>
      <launch aim="outward" directions="18"/>
      <speed start="404..473" relative="true" over_time="0.856 1.828; 0.989 0.076"/>
      <height over_life="0.781 0.83 -0.864 1.902" over_time="0.004 1.026 0.168 -1.062; 0.643 0.838 -2.976 1.38; 0.92 1.504; 0.987 0.712 -1.854 1.542"/>
      <rotation end="205.92..-12.24" face="launch"/>
      <color opacity="0.117 0.369; 0.267 0.178" palette="0.523 #0dc0f0ee"/>
      <channels red="0.408" end_red="0.494" blue="0.326"/>
      <sprite blend="custom" filter="nearest"/>
      <flipbook clips="4" fps="34.08" ends_particle="true"/>
      <forces orbit="324.72..-202.32" groups="1 2 3 5 6 7 8"/>
      <steering end="102.6" ease="0.241 0.87 1.302 0.036; 0.406 0.999 2.538 1.248; 0.429 0.88; 0.999 0.449 -2.106 0.378"/>
      <drift_x start="308..-63.2" end="133.6..268.8" relative="true"/>
      <noise over_life="0.233 1.164; 0.402 0.492 -0.99 1.62; 0.646 1.914"/>
      <stir hold="0.21"/>
      <collision bounce="0.226" friction="0.728"/>
      <trail linger="5.82" points="56" taper="0.022 1.318; 0.147 0.83 -2.19 1.11; 0.955 1.314" color="0.617 #03104d61; 0.637 #b1aa4c38; 0.757 #c297f3f3; 0.889 #23dce1ba"/>
      <burst time="0.78" count="0.5"/>
      <bind parameter="dial" property="life.seconds" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="16.8"/>
    <vortex position="386.4 5.6" speed="5.4" scale="237"/>
    <attractor strength="-708"/>
    <attractor radius="562.8" kill_radius="69.7"/>
    <collider position="200 -68.8" size="99 129" points="-356 219.2" id="70"/>
    <collider shape="box" length="254" size="609 725" points="4.8 -76; 293.6 203.2; -395.2 161.6; -80 -300.8" group="4"/>
  </effect>
  <effect name="random_42" prewarm="0.598" period="3.6" priority="-1">
    <parameter name="dial" value="0.707"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="311.2 159.2">
      <timing extra_duration="1.015"/>
      <emission rate="20" per_loop="0.592..0.92"/>
      <life seconds="0.25"/>
      <shape radius="107.2" rotation="-88.56"/>
      <launch directions="6"/>
      <size end="209.6" clamp_ends="true"/>
      <channels end_alpha="0.046"/>
      <flipbook rows="6" frames="4" fps="20.34"/>
      <forces groups="1 2 3 4 5 6"/>
      <drift_y relative="true"/>
      <noise scale="248.32" churn="1.824"/>
      <stir scale="4475"/>
      <collision radius="18.6"/>
      <trail color="0.24 #92078cf9"/>
      <burst time="0.87125" count="0.5" interval="1.698"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" on_tick="true"/>
      <life seconds="0.25"/>
      <shape rect="27 263 20 127"/>
      <launch directions="8" inherit_velocity="0.681"/>
      <size ease="0.082 0.323; 0.386 0.354; 0.488 0.58 2.154 2.274; 0.695 0.798 -2.022 2.628" each_frame="true"/>
      <height ease="0.981 0.561 2.424 -2.682" over_time="0.378 0.186 -0.276 -0.486; 0.981 0.582"/>
      <channels red="0.696"/>
      <steering end="236.52..91.8"/>
      <drift_y relative="true"/>
      <stir scale="4625"/>
      <trail width="0.932"/>
      <burst time="0.03625" count="14.525..17"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
    <vortex position="59.2 -129.6" speed="29.22" scale="943" hold="0.258" group="5"/>
  </effect>
  <effect name="random_43" prewarm="0.721" period="2.77" priority="4">
    <parameter name="dial" value="0.511"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="64">
      <timing delay="0.39875" extra_duration="3.33"/>
      <emission rate="20" wave="4"/>
      <life seconds="0.25"/>
      <shape points="318.4 -182.4; 193.6 351.2" rotation="-25.56" squash="1.978" scatter="142.8 108" per_loop="0.572..0.93"/>
      <launch angle="36.72" distance="99.2"/>
      <speed ease="0.48 0.271; 0.634 0.365; 0.758 0.052; 0.967 0.299" over_time="0.474 0.432 1.05 1.362; 0.668 1.36 -2.718 1.92; 0.93 1.474"/>
      <size over_time="0.824 1.554" stretch="0.1134"/>
      <height start="65.6..371.6" over_life="0.885 1.388" over_time="0.064 1.422 1.32 -2.886; 0.209 1.17; 0.657 1.936 -2.088 2.688"/>
      <rotation ease="0.066 0.268 0.936 -1.812; 0.514 0.062 -1.2 -0.678; 0.776 0.707; 0.953 0.295 1.662 -0.666"/>
      <color palette="0.074 #45450181; 0.237 #9972d484; 0.535 #9e1bbee4; 0.847 #069fb9a0"/>
      <channels end_green="0.266"/>
      <sprite rect="72 116 78 72; 218 463 29 8" source="source" premultiply_image="true" flip_x="random" flip_y="random" snap="true" newest_behind="true"/>
      <flipbook rows="5" frames="62" play="still" fps="49.26"/>
      <forces true_arc="true"/>
      <steering end="332.28" relative="true" sway="0.062 82.2 -0.84 -1.578; 0.791 -37.2 -2.154 -1.434; 0.868 94 1.272 1.494; 0.88 38.8" sway_length="14.95"/>
      <drift_x start="368.8" end="384..238.4" ease="0.06 0.372; 0.613 0.091 -2.604 -0.066"/>
      <drift_y start="-268..-107.2"/>
      <noise scale="347.86" churn="3.268"/>
      <stir on="true" speed="1.364" hold="0.49" group="3"/>
      <collision bounce="0.628" groups="2 3 6"/>
      <trail linger="2.13"/>
      <burst count="19.875"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="life" count="0.8266667" rate="4.886667" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="78.375" over_time="0.368 0.624 -2.31 -2.076; 0.487 0.162; 0.797 0.164 1.044 2.118; 0.866 1.328 -2.436 0.534" wave="15" per_tick_extra="0.5566667..0.006666667"/>
      <life seconds="0.25" start_age="0.608..0.562" shared="true"/>
      <shape kind="circle" inner_radius="115.2" image="atlas.png" rect="35 45 22 196" edge="true" squash="1.118" places="16" over_time="0.919 0.188 -0.036 -2.97" per_loop="1.828"/>
      <launch aim="outward" directions="28" inherit_velocity="0.552"/>
      <speed start="400" end="620" ease="0.725 0.434; 0.828 0.924"/>
      <size ease="0.858 0.746 0.576 -2.262" over_time="0.224 0.23; 0.491 0.854 1.65 2.808; 0.587 1.422 -2.856 2.778; 0.882 1.72"/>
      <height end="18.4..367.6"/>
      <rotation start="-106.92" end="36" spin="-380.16..21.6" over_life="0.208 -336.96"/>
      <color palette="0.208 #663b36aa"/>
      <channels red="0.059..0.444"/>
      <sprite image="atlas.png" blend="mod" premultiply_color="true"/>
      <flipbook rows="8"/>
      <forces drag="0.18..7.86" groups="5 8"/>
      <steering sway="0.267 -58.6 -0.3 -2.046; 0.465 -70.4 0.006 0.024; 0.798 3.6; 0.834 -95.8"/>
      <drift_x start="362.4..184"/>
      <drift_y end="337.6..-211.2"/>
      <stir scale="2785" hold="0.203" group="2"/>
      <collision radius="9.75" groups="1 2 4 5 6 7 8"/>
      <trail taper="0.295 1.508 -2.952 1.116; 0.511 1.608 -0.996 -2.994; 0.911 1.126 -2.334 -1.554"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="0.6666667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20" per_tick_extra="1.2633334"/>
      <life seconds="0.25"/>
      <launch turn="-117.36"/>
      <height separate="true"/>
      <rotation spin="-318.24..358.56"/>
      <sprite premultiply_color="true" snap="true"/>
      <flipbook fps="25.92"/>
      <forces gravity="492 -56"/>
      <steering relative="true" sway_length="219.88"/>
      <drift_x ease="0.36 0.343; 0.382 0.652; 0.663 0.921 2.904 1.932"/>
      <drift_y end="-380"/>
      <noise scroll="270.4 162.4"/>
      <bind parameter="dial" property="emission.per_tick_extra" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.wind" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="24.66" scale="526" hold="0.867" group="2"/>
    <attractor position="-86.4 240" kill_radius="80.7" group="7"/>
    <collider shape="polygon" rotation="-30.6" length="526" size="101 902" radius="366"/>
  </effect>
  <effect name="random_44" prewarm="0.765" period="3.95" priority="-1">
    <parameter name="dial" value="0.256"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-239.2 -149.6" layer="-3" space="local">
      <timing delay="0.439375" loop="true" pause="4.895" extra_duration="1.45"/>
      <emission rate="20" per_loop="0.8" wave="4" minimum="152"/>
      <life seconds="1.2..0.58875"/>
      <shape length="546" size="807 209" radius="18" arc="305.64..26.28"/>
      <launch angle="188.64..336.24" spread="19.8" turn="-21.6" over_time="0.208 -205.92 0.168 1.968"/>
      <speed end="354" ease="0.121 0.22 2.712 1.47; 0.602 0.873 0.972 2.214" over_life="0.066 1.898; 0.169 0.894 0.252 2.628; 0.752 0.664 -0.87 2.22"/>
      <size over_time="0.082 1.712; 0.637 0.442; 0.887 0.19; 0.972 0.73" between_draws="true" stretch="0.184"/>
      <rotation spin="17.28..512.64"/>
      <color over_life="0.613 #be784dd4; 0.844 #eb882238" opacity="0.722 0.178 -1.98 -0.468; 0.81 0.811" palette="0.447 #8a584217; 0.464 #ed0181fb; 0.866 #483c329f"/>
      <channels green="0.393..0.792" end_alpha="0.729"/>
      <sprite flip_y="random"/>
      <forces tangential="-74..-38" orbit="-216.72..-146.88" groups="1 3 7"/>
      <steering sway_length="763.39"/>
      <drift_y ease="0.23 0.516; 0.649 0.164; 0.671 0.945"/>
      <noise scale="149.57"/>
      <collision bounce="0.406"/>
      <trail linger="5.92"/>
    </emitter>
  </effect>
  <effect name="random_45" seed="77" prewarm="0.73899996" period="7.53" priority="-1">
    <parameter name="dial" value="0.889"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="3">
      <timing delay="0.0825" extra_wait="3.24" extra_duration="3.58"/>
      <emission rate="20" per_loop="1.184" per_distance="0.752"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" squash="1.39" over_time="0.087 1.788" height_over_time="0.478 1.034; 0.633 0.062 1.584 -1.896; 0.785 0.768; 0.855 0.986 1.218 -2.472"/>
      <launch spread="61.56" directions="19" over_time="0.603 -354.96 0.372 -0.024"/>
      <speed relative="true" over_life="0.335 0.176"/>
      <size end="175.2" over_time="0.249 1.386" mode="square" each_frame="true"/>
      <height end="189.6"/>
      <rotation start="140.76..-3.24" relative="true"/>
      <color opacity="0.192 0.066; 0.424 0.806 1.71 1.854; 0.727 0.888 -1.032; 0.865 0.519"/>
      <channels alpha="0.226..0.2"/>
      <sprite image="atlas.png" rect="225 325 133 174; 41 25 166 138; 242 394 87 148" blend="none" source="zero" destination="1-behind"/>
      <forces drag="6.85" speed_limit="911" groups="2 5 8"/>
      <steering sway="0.129 -55 -1.782 -2.346; 0.813 88; 0.974 76.2"/>
      <drift_x end="16..232" ease="0.085 0.45; 0.477 0.237 -0.222 -2.892; 0.482 0.892"/>
      <drift_y start="-24.8" end="331.2..-312" ease="0.168 0.241; 0.767 0.598 -1.35 -0.498; 0.917 0.394"/>
      <noise scale="55.56" churn="3.212" scroll="344 -345.6" over_life="0.086 0.562; 0.165 1.026; 0.957 0.566"/>
      <stir speed="1.352..-1.916" scale="4200" hold="0.541"/>
      <collision bounce="0.458" groups="1 2 3 5 7"/>
      <trail length="0.86942" width="1.52"/>
      <burst time="1.01625" count="6.175..9.9" times="9" interval="1.592"/>
      <burst time="1.01125" count="0.5" interval="0.666"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-317.6 -54.4">
      <timing extra_wait="4.17"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape inner_radius="183.6" edge="true"/>
      <size start="154.4..288.8"/>
      <rotation relative="true"/>
      <sprite destination="behind"/>
      <flipbook frames="54"/>
      <forces gravity="-210 506" true_arc="true"/>
      <steering ease="0.507 0.76; 0.821 0.691 2.994 -1.56"/>
      <drift_x end="-116..346.4" ease="0.329 0.108 2.886 1.488; 0.374 0.378 -0.84 -1.89; 0.869 0.094"/>
      <drift_y end="87.2..384.8" ease="0.279 0.656"/>
      <events collision="true"/>
      <burst count="0.5"/>
      <burst count="18.15" times="9"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="-224 356.8">
      <timing duration="8.03" pause="3.135" extra_wait="3.195"/>
      <emission rate="67" minimum="170"/>
      <life seconds="0.25" start_age="0.791..0.366" shared="true"/>
      <shape radius="399.6" points="-64 64; -174.4 -308.8; 177.6 -177.6; -54.4 95.2" rotation="69.84" places="12" per_loop="1.908"/>
      <launch turn="10.44" end_distance="287.6"/>
      <speed ease="0.313 0.74 -1.242 -2.778"/>
      <size over_life="0.649 1.76; 0.921 0.078 -0.342 2.988; 0.925 0.368; 0.936 1.162 1.386 0.552" mode="percent" clamp_ends="true"/>
      <height ease="0.078 0.191; 0.267 0.357 0.444 1.566; 0.315 0.084"/>
      <rotation end="208.08" relative="true" spin="-695.52"/>
      <channels green="0.411" end_green="0.41" end_blue="0.877..0.49" alpha="0.461..0.297"/>
      <sprite rect="297 181 9 191; 467 440 103 58" source="1-behind" destination="source" newest_behind="true"/>
      <flipbook columns="2" rows="14" random_start="true"/>
      <forces gravity="362 -18" wind="271.2 -76" tangential="-482..792"/>
      <steering ease="0.809 0.104" sway_length="323.83"/>
      <drift_x start="261.6..-396.8" end="-84" ease="0.728 0.12; 0.736 0.362 -2.538 -2.682; 0.817 0.285 -2.112 -0.144"/>
      <drift_y relative="true"/>
      <noise scale="238.84" scroll="-115.2 -175.2" over_life="0.114 1.812 -0.45 1.53; 0.356 1.454 0.12 0.3; 0.528 0.348 0.444 -1.572; 0.782 1.208 2.634 -0.744"/>
      <collision response="bounce" friction="0.974" groups="2 3 5 7 8"/>
      <trail linger="7.91" taper="0.122 0.458 -2.832 1.95" color="0.138 #bdd3796d; 0.402 #dd6a654b; 0.99 #e0e8c864"/>
      <burst count="4.725"/>
    </emitter>
    <attractor position="-304.8 -375.2"/>
  </effect>
  <effect name="random_46" prewarm="0.298" period="3.36" priority="-1">
    <parameter name="dial" value="0.649"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_duration="2.555"/>
      <emission rate="20" over_time="0.582 1.852 1.938 1.284; 0.815 0.244 -2.256 1.416; 0.909 1.85 2.052 2.424; 0.915 1.32 2.142 -2.7" per_tick_extra="1.03..3.2066665"/>
      <life seconds="0.25"/>
      <launch turn="130.68" end_distance="226"/>
      <channels red="0.684..0.242"/>
      <sprite pivot="0.314 0.704" flip_x="always"/>
      <steering relative="true"/>
      <stir speed="0.452" group="5"/>
    </emitter>
    <vortex position="-38.4 157.6" speed="-28.14"/>
    <attractor position="-116.8 -63.2" strength="1140" radius="294" kill_radius="97.3"/>
  </effect>
  <effect name="random_47" seed="90" period="0.89">
    <parameter name="dial" value="0.07"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" wave="6"/>
      <life seconds="0.25"/>
      <launch inherit_velocity="0.577"/>
      <size start="226.8"/>
      <forces gravity="640 264"/>
      <bind parameter="dial" property="height.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="124.5"/>
      <life seconds="0.25"/>
      <shape squash="1.154"/>
      <speed end="963..385"/>
      <height ease="0.224 0.311; 0.591 0.451 1.308 -0.006; 0.596 0.933 -2.148 1.626" over_life="0.233 0.318"/>
      <sprite pivot="0.759 0.992"/>
      <flipbook ends_particle="true"/>
      <steering end="19.08..299.88"/>
      <noise scale="21.195"/>
      <burst time="0.21" count="3.05"/>
      <burst time="0.3925" count="20.175" times="18"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="0.6666667" inherit_size="true"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_wait="0.215"/>
      <emission rate="20" per_loop="1.976..0.192" chance="0.256" per_tick="1" per_tick_extra="2.2466667"/>
      <life seconds="0.25" over_time="0.299 1.102; 0.407 0.088; 0.606 0.15 -2.496 -0.534" start_age="0.35"/>
      <shape image="atlas.png" edge="true" squash="0.768" places="6" height_over_time="0.795 1.924; 0.813 0.702; 0.821 1.362"/>
      <launch over_time="0.332 329.04" end_distance="271.6"/>
      <speed start="721..729" ease="0.252 0.246; 0.788 0.296 2.082 0.168; 0.971 0.838 1.908 2.946" over_life="0.105 1.09 -1.506 -0.648; 0.415 0.122 -1.74 -2.904; 0.752 1.924; 0.822 0.066 2.994 2.682"/>
      <size end="349.2" stretch="0.1018"/>
      <height over_time="0.043 1.676; 0.084 1.08 -1.866 -2.91; 0.243 1.128"/>
      <rotation end="-214.56"/>
      <color over_life="0.349 #86cadadf; 0.427 #b6df8498; 0.479 #62ff1246" opacity="0.215 0.916; 0.285 0.165; 0.3 0.232 -1.914 -1.788"/>
      <channels end_red="0.874" end_alpha="0.419..0.634"/>
      <sprite image="atlas.png" blend="custom" flip_y="always"/>
      <flipbook frames="40" play="in_turn"/>
      <forces speed_limit="69" true_arc="true"/>
      <drift_x ease="0.292 0.985 -1.158 1.692; 0.687 0.129"/>
      <stir speed="1.64" scale="1760" hold="0.331"/>
      <collision friction="0.695"/>
      <trail linger="0.63" points="62" taper="0.095 1.44 -2.46 1.644; 0.098 0.67 -1.242 1.212" color="0.708 #6803b31a; 0.957 #994b2afa"/>
      <burst time="0.365" count="10.2"/>
    </emitter>
    <collider rotation="175.68" size="883 812" points="364.8 128.8"/>
    <collider shape="polygon" position="-254.4 -276.8" size="193 636" points="-345.6 319.2; -275.2 298.4; 390.4 -389.6; -361.6 -386.4" id="85"/>
    <collider shape="box" position="293.6 188" rotation="51.48" length="856" points="-60.8 -112.8; 154.4 -258.4; 251.2 -320; 52 -57.6" id="81"/>
  </effect>
  <effect name="random_48" prewarm="0.132" priority="-4">
    <parameter name="dial" value="0.006"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="43">
      <emission rate="20" on_tick="true" minimum="21"/>
      <life seconds="0.83375"/>
      <shape length="973" radius="38.8" inner_radius="333.2" image="atlas.png" rotation="145.8" over_time="0.571 1.132 1.212 -2.328" height_over_time="0.405 1.292"/>
      <launch aim="outward" angle="151.56" spread="69.84" inherit_velocity="0.658" distance="65.2"/>
      <speed relative="true"/>
      <size over_time="0.322 0.902" between_draws="true" each_frame="true" stretch="0.0058"/>
      <height ease="0.109 0.13 0.048 2.04; 0.641 0.968 0 -2.922"/>
      <rotation start="-83.88" end="-293.76" face="launch"/>
      <color opacity="0.076 0.778 2.538 -2.52; 0.109 0.727; 0.224 0.092 0.498 -2.814; 0.597 0.033 -0.498 1.794"/>
      <channels end_red="0.12..0.13" end_alpha="0.032..0.903"/>
      <sprite image="atlas.png" source="1-alpha" destination="1-alpha" premultiply_image="true" flip_x="random" flip_y="always"/>
      <flipbook clips="2"/>
      <forces wind="-82.4 63.2" radial="430..-90" tangential="630" groups="1 3 5"/>
      <steering end="335.16" relative="true" sway_length="304.03"/>
      <drift_x end="-111.2..396.8"/>
      <drift_y start="70.4" ease="0.281 0.278 0.978 -2.616; 0.504 0.554"/>
      <noise strength="211.6" over_life="0.389 1.194 1.71 -1.152; 0.559 0.996"/>
      <stir group="5"/>
      <collision response="die" friction="0.389"/>
      <trail kind="trace" length="1.19018" taper="0.081 1.448 2.574 -1.554; 0.895 0.442" color="0.146 #847c3db0; 0.352 #ed72e788; 0.68 #c7be9ff0; 0.685 #02fc0f61"/>
      <burst time="1.14" count="0.5"/>
      <burst count="0.5" times="18"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.9" rate="0.6666667" inherit_velocity="0.905"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape rect="481 74 111 124"/>
      <launch spread="135" end_distance="325.2"/>
      <size end="239.6" between_draws="true" clamp_ends="true"/>
      <height over_life="0.14 0.636"/>
      <flipbook clips="3"/>
      <forces drag="8.11..6.73"/>
      <steering end="164.16..137.88"/>
      <burst count="0.5" interval="0.66"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.tangential" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="397.6 -148">
      <emission rate="20" per_loop="0.64" wave="9" per_distance="1.596"/>
      <life seconds="0.25"/>
      <shape length="991" arc="65.16" image="atlas.png"/>
      <launch turn="-62.64"/>
      <size mode="square"/>
      <color over_life="0.036 #1f9c3350; 0.482 #0af64edb; 0.789 #0bf43f44" palette="0.526 #d919027e; 0.708 #aac88b02"/>
      <sprite image="atlas.png" newest_behind="true"/>
      <forces orbit="241.92..242.64"/>
      <steering ease="0.139 0.838; 0.492 0.892 -2.07 -0.822; 0.515 0.618 -2.61 0.534; 0.553 0.309 -1.368 1.908" sway="0.23 36.2"/>
      <trail length="1.10504"/>
    </emitter>
    <vortex speed="-26.7" scale="847" hold="0.713"/>
    <vortex position="-378.4 -16.8" scale="649" group="4"/>
  </effect>
  <effect name="random_49">
    <parameter name="dial" value="0.094"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="68" space="local">
      <timing delay="0.1525" pause="3.33" extra_duration="0.23"/>
      <emission rate="88.375" per_loop="1.28" wave="10" per_tick_extra="3.21..2.7266667" per_distance="1.852"/>
      <life seconds="0.25"/>
      <shape length="780" radius="178" inner_radius="261.6" image="atlas.png" squash="0.424" scatter="51 53.4" places="52"/>
      <launch inherit_velocity="0.534" end_distance="176.8"/>
      <speed start="864..351" ease="0.218 0.167; 0.366 0.689; 0.967 0.943 0.204 1.92; 0.987 0.407" relative="true" over_life="0.115 0.292 2.76 2.448; 0.565 1.066; 0.914 1.128 2.184 -1.092" over_time="0.737 0.236; 0.899 0.136; 0.922 1.816 1.98 0.444"/>
      <size over_time="0.224 1.664 -0.21 -2.46; 0.884 0.432 -2.004 -1.416" stretch="0.074"/>
      <height end="373.2" ease="0.524 0.646 2.364 -0.828; 0.705 0.154 -2.802 -1.776"/>
      <rotation spin="-574.56"/>
      <color over_life="0.161 #11e0366b; 0.562 #3cc91b5b; 0.692 #593b15f0"/>
      <channels end_green="0.803" clamp_ends="true"/>
      <sprite image="atlas.png" rect="260 186 69 198; 64 29 104 71" source="zero" pivot="0.666 0.993" snap="true" visible="false"/>
      <flipbook columns="3" rows="4" clips="2"/>
      <forces drag="3.42" radial="392" tangential="-712..50" speed_limit="594" true_arc="true"/>
      <steering sway_length="675.28"/>
      <drift_x relative="true"/>
      <drift_y end="-218.4..297.6" ease="0.581 0.457 2.718 0.804; 0.67 0.419 0.882 -1.734"/>
      <noise scale="362.08"/>
      <collision friction="0.47" radius="15.05" groups="1 3 4 5 7"/>
      <trail length="1.9307" points="27" color="0.008 #b68fe835"/>
      <burst count="7.8" times="10"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="2.9833333" rate="5.233333"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="life" count="0.51666665" rate="5.02" inherit_velocity="0.792" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="54">
      <timing duration="9.31" pause="2.19" extra_duration="1.125"/>
      <emission rate="111.5" over_time="0.024 1.964; 0.227 0.188; 0.52 1.054 0.816 0.006; 0.8 1.632 -2.724 -1.584" per_loop="1.742"/>
      <life seconds="1.11" over_time="0.982 0.474 0.03 0.564" start_age="0.639"/>
      <shape kind="rectangle" size="974 732" points="-361.6 -335.2; -396 0; -95.2 -152.8; -19.2 -259.2" rotation="-8.28" squash="0.756" over_time="0.28 1.984" height_over_time="0.071 0.72; 0.518 0.22 0.954 -0.978; 0.871 1.154 -2.742 -0.096" per_loop="1.586"/>
      <launch angle="2.16" turn="-168.84" directions="53" inherit_velocity="0.587"/>
      <speed end="505..305"/>
      <size end="182..312.8" each_frame="true"/>
      <height end="300.8" relative="true" over_life="0.195 0.96 2.43 1.518; 0.225 0.974 -0.816 0.99; 0.338 0.906 1.74 -0.78; 0.891 0.546" over_time="0.141 1.972 -1.14 2.298; 0.28 0.398 1.65 -2.382; 0.728 1.292; 0.895 1.96 0.696 2.79"/>
      <rotation acceleration="-168.48"/>
      <color over_life="0.375 #542f05e3" opacity="0.022 0.649 1.476 2.85; 0.134 0.405 -2.052 2.4"/>
      <sprite premultiply_image="true"/>
      <flipbook play="back_and_forth" fps="25.14"/>
      <forces gravity="-972 70" wind="-359.2 -356.8" orbit="-42.48" speed_limit="322"/>
      <steering ease="0.24 0.678; 0.559 0.256" relative="true"/>
      <drift_x end="234.4" ease="0.131 0.789 2.676 -0.774; 0.295 0.822; 0.502 0.254 -2.886 2.298; 0.972 0.771"/>
      <stir on="true" hold="0.57"/>
      <collision response="stick" bounce="0.573" friction="0.828"/>
      <trail kind="trace" width="1.252" color="0.003 #4dd76910"/>
      <burst time="1.17125" count="0.5" times="11"/>
      <burst count="5.65" times="8"/>
      <bind parameter="dial" property="life.seconds" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" id="69" offset="264 346.4">
      <timing pause="0.44" extra_duration="2.86"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape length="408" radius="216" inner_radius="30" over_time="0.387 0.404 0.612 -0.558; 0.782 1.196 -1.422 -2.682"/>
      <launch angle="338.76..83.16" spread="61.2" turn="107.64" directions="2" over_time="0.603 -84.96; 0.679 -312.48" distance="168.8"/>
      <size start="152..308.4" relative="true" mode="percent" each_frame="true"/>
      <height separate="true" start="153.6" end="200.4..4"/>
      <rotation end="-339.12..97.2" ease="0.189 0.092; 0.324 0.084 0.66 0.714; 0.741 0.113 1.344 1.338; 0.828 0.111" over_life="0.219 -187.2; 0.48 -26.64 -1.62 1.662; 0.898 -321.12 -2.244 2.754; 0.997 67.68"/>
      <color palette="0.076 #534ab28b; 0.102 #8538e8b6; 0.156 #3812f405"/>
      <channels end_red="0.197..0.285" green="0.831..0.777" blue="0.4" end_alpha="0.07"/>
      <sprite source="1-behind" newest_behind="true"/>
      <forces radial="-826..694" tangential="712" speed_limit="94"/>
      <steering end="12.6..46.08" ease="0.652 0.318" sway="0.068 -3.4 -1.95 -0.558; 0.378 98.2 0.666 1.986; 0.38 -12.2" sway_length="228.79"/>
      <drift_y ease="0.288 0.879; 0.31 0.238 0.57 -1.134"/>
      <noise strength="318" scale="156.68" scroll="-145.6 -74.4"/>
      <stir scale="4615" group="5"/>
      <collision bounce="0.142" radius="20.85" groups="1 3 7"/>
      <trail taper="0.947 1.508" rect="322 141 62 181"/>
      <burst time="0.3825" count="23.525"/>
      <bind parameter="dial" property="offset" factor="0.5..1.5"/>
    </emitter>
    <vortex scale="26" hold="0.339"/>
    <attractor position="56 285.6" strength="2706" kill_radius="39.7" group="5"/>
    <attractor position="83.2 107.2" radius="15.6" kill_radius="80.4" group="6"/>
    <collider position="62.4 -260" length="748" radius="348.8"/>
  </effect>
  <effect name="random_50" priority="-1">
    <parameter name="dial" value="0.158"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="2.14" extra_duration="2.015"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape rotation="-3.6"/>
      <launch turn="-83.16"/>
      <height over_life="0.544 1.862; 0.983 1.788"/>
      <rotation face="travel"/>
      <channels blue="0.208"/>
      <sprite blend="screen" flip_y="always" snap="true" visible="false"/>
      <forces orbit="-236.16" speed_limit="168"/>
      <noise over_life="0.233 1.34; 0.234 0.796 0.216 0.684; 0.376 1.274 2.406 1.44; 0.4 0.37 -1.974 1.806"/>
      <stir hold="0.154"/>
      <collision radius="22.25"/>
      <trail color="0.789 #9cfd4693; 0.833 #532f2142"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.37333333" inherit_velocity="0.839" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="20">
      <emission rate="133.25" wave="15" per_tick_extra="0.14..1.2333333"/>
      <life seconds="0.25"/>
      <shape kind="arc" size="285 193" inner_radius="171.6" image="atlas.png" rect="412 342 101 194" rotation="-150.12"/>
      <launch directions="63" inherit_velocity="0.768"/>
      <speed start="189" end="298..847"/>
      <size end="309.6" over_life="0.04 0.29; 0.452 1.686 -2.412 1.68; 0.721 1.704; 0.972 0.62" mode="square" between_draws="true" clamp_ends="true"/>
      <height separate="true" end="124.4..328.8" over_life="0.28 1.878 0.852 -2.748; 0.535 0.948; 0.776 1.63 -2.946 1.866" over_time="0.768 1.212 -2.514 1.62"/>
      <rotation spin="455.04..-184.32"/>
      <channels green="0.69..0.344"/>
      <sprite image="atlas.png" blend="premultiplied" destination="behind" premultiply_color="true" newest_behind="true"/>
      <flipbook columns="4" frames="57"/>
      <forces gravity="-356 42" radial="-572" orbit="69.84..172.08"/>
      <steering end="17.64..59.4" sway_length="106.03"/>
      <drift_x start="-124"/>
      <drift_y end="369.6" ease="0.54 0.278"/>
      <stir hold="0.916"/>
      <collision response="bounce" friction="0.631"/>
      <trail length="0.15266" points="47" rect="53 270 159 28"/>
      <burst time="0.70625" count="0.5" interval="0.556"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_51" seed="36" period="7.89">
    <parameter name="dial" value="0.508"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="26">
      <timing delay="0.294375" duration="8.38" extra_duration="3.025"/>
      <emission rate="20" over_time="0.103 0.422; 0.233 0.3; 0.485 1.712; 0.817 0.718 -0.594 0.048" per_loop="1.312" chance="0.359" per_tick="2"/>
      <life seconds="0.48" start_age="0.092"/>
      <shape size="692 101" radius="82.4" points="-328 37.6; 248 268.8; 225.6 -20.8; -142.4 236" image="atlas.png" rotation="-133.92" height_over_time="0.647 0.75"/>
      <launch angle="258.84" inherit_velocity="0.173"/>
      <size over_time="0.287 1.982"/>
      <height start="18.4..119.2" end="301.6..73.2" ease="0.326 0.677; 0.604 0.655; 0.743 0.52 -1.782 2.298"/>
      <rotation start="-127.08" ease="0.103 0.734 -0.306 -1.47; 0.218 0.753 -2.286 2.664; 0.287 0.954 2.37 2.706; 0.582 0.401" over_life="0.271 347.04"/>
      <channels red="0.8" end_red="0.389" end_blue="0.469..0.324"/>
      <sprite image="atlas.png" blend="custom" destination="source" premultiply_image="true" pivot="0.118 0.768" snap="true"/>
      <flipbook frames="44" clips="6" play="in_turn"/>
      <forces gravity="400 -474" wind="-160 -205.6" speed_limit="839"/>
      <steering relative="true"/>
      <drift_x start="-47.2..-268.8" end="284.8" relative="true"/>
      <drift_y relative="true"/>
      <noise churn="1.352"/>
      <stir hold="0.823"/>
      <collision bounce="0.61" groups="1 3 5 6 7 8"/>
      <trail length="0.27146" linger="3.65" width="0.94"/>
    </emitter>
  </effect>
  <effect name="random_52">
    <parameter name="dial" value="0.246"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="51" offset="-192 -152.8">
      <timing delay="0.1375" loop="true"/>
      <emission rate="20" per_loop="1.772..1.728" wave="10" chance="0.483" per_tick_extra="0.18333334..0.45666665" minimum="198"/>
      <life seconds="0.25" over_time="0.427 0.704; 0.569 1.686 1.566 0.066; 0.589 0.84 1.14 -1.518"/>
      <shape length="958" arc="346.32" rect="105 143 154 126" places="13" height_over_time="0.467 0.156" per_loop="0.69..1.9"/>
      <launch turn="30.24"/>
      <speed end="444..750" ease="0.221 0.064; 0.744 0.616 1.53 0.78" over_time="0.5 1.154 2.586 -1.002"/>
      <size over_time="0.049 0.836 -0.816 -2.868; 0.179 1.88; 0.306 1.744; 0.834 1.212 0.48 -0.93" each_frame="true" stretch="0.071"/>
      <height over_time="0.296 1.46"/>
      <rotation end="-229.68" acceleration="622.08"/>
      <color over_life="0.64 #032bfffc"/>
      <channels end_red="0.119" end_blue="0.816..0.42" alpha="0.973"/>
      <sprite rect="160 383 64 112; 415 322 136 38; 399 120 63 111; 432 348 86 180" blend="mod" premultiply_color="true" pivot="0.589 0.462" flip_x="always"/>
      <flipbook ends_particle="true"/>
      <forces gravity="-234 562" orbit="-297.36..345.6"/>
      <steering sway_length="834.67"/>
      <drift_x end="80..-279.2"/>
      <noise strength="292.4" scale="381.04" scroll="128.8 -218.4"/>
      <stir on="true" group="2"/>
      <collision bounce="0.048" each_other="true"/>
      <trail taper="0.231 0.326; 0.272 0.006 1.62 0.072; 0.679 1.654 0.708 -2.292" color="0.787 #49ba814a; 0.831 #b8a0a9b0" rect="200 115 133 2"/>
      <burst time="0.95" count="8.875..14.4" interval="0.09"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="1.56"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <speed ease="0.405 0.817 -1.584 1.878"/>
      <rotation spin="148.32"/>
      <channels alpha="0.254"/>
      <sprite image="atlas.png" newest_behind="true"/>
      <forces orbit="-351.36" speed_limit="32" groups="1 4 6 7"/>
      <drift_x start="390.4"/>
      <noise over_life="0.224 0.272 2.508 2.094; 0.266 0.378 -2.364 1.35"/>
      <burst count="3.9..1.95" interval="0.292"/>
      <burst time="0.72875" count="0.5"/>
    </emitter>
    <vortex scale="963" hold="0.658"/>
    <vortex position="-266.4 -304.8"/>
    <attractor/>
    <collider position="119.2 -147.2" length="852" size="304 221" radius="270.8"/>
    <collider shape="box" position="-60 -201.6" rotation="-5.04" radius="254.4" group="2"/>
  </effect>
  <effect name="random_53">
    <parameter name="dial" value="0.031"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.0375"/>
      <shape inner_radius="102.4" rotation="9.72"/>
      <speed over_life="0.247 1.184 0.396 -2.646"/>
      <height end="324..398.4"/>
      <rotation spin="-715.68"/>
      <channels green="0.344..0.901" alpha="0.165..0.642" end_alpha="0.919..0.335"/>
      <flipbook frames="4" clips="7"/>
      <drift_x ease="0.648 0.978 -2.334 2.196; 0.87 0.516 -2.376 -2.22"/>
      <collision friction="0.108"/>
      <trail points="51"/>
      <bind parameter="dial" property="forces.wind" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="41" space="local">
      <emission rate="20" wave="11" per_tick_extra="2.4199998"/>
      <life seconds="0.8475" over_time="0.033 0.642; 0.55 0.958 0.144 1.152; 0.571 1.304" start_age_over_time="0.908 1.946; 0.966 0.922"/>
      <shape radius="34.8" points="340 275.2; 168.8 -16; -104.8 -289.6; -200 -92" rotation="-7.2" squash="0.526" places="36"/>
      <launch aim="inward" directions="43" over_time="0.353 -30.96 1.83 0.006; 0.831 -252; 0.833 133.92 -0.546 -1.482; 0.883 44.64" inherit_velocity="0.601"/>
      <speed start="445..247" end="349" ease="0.024 0.849 -1.764 -0.15; 0.186 0.738 -2.052 -1.71; 0.406 0.615 -0.462 -0.582; 0.819 0.822" over_life="0.405 1.976; 0.83 1.714"/>
      <size ease="0.247 0.936 -1.536 0.324; 0.68 0.621" clamp_ends="true" each_frame="true" stretch="0.0306"/>
      <height end="24..102.8" over_life="0.002 0.93; 0.565 0.964; 0.79 1.188; 0.936 1.042 -2.028 -1.962" over_time="0.072 1.332 0.912 -1.248; 0.284 0.226; 0.55 1.304 -1.566 0.936; 0.897 1.542"/>
      <rotation end="-352.08" ease="0.898 0.008; 0.993 0.693 -2.826 0.546" face="launch"/>
      <color opacity="0.027 0.902 -1.152 1.026; 0.298 0.214; 0.404 0.787 -2.508 -0.906"/>
      <channels red="0.354" end_blue="0.513" alpha="0.36"/>
      <sprite flip_x="random" flip_y="always" visible="false"/>
      <flipbook frames="48"/>
      <forces radial="-978..-346" orbit="-200.16"/>
      <steering sway="0.946 -60.4 2.424 -2.148" sway_length="401.05"/>
      <drift_x ease="0.018 0.787" relative="true"/>
      <drift_y end="-41.6"/>
      <noise strength="25.2" over_life="0.373 0.468; 0.9 0.06 2.622 -0.84; 0.998 0.614"/>
      <stir on="true" scale="2615" hold="0.63"/>
      <collision groups="2 3 4 8"/>
      <trail kind="ribbon" length="1.41194" points="55" taper="0.269 1.328 0.45 0.57; 0.372 0.506; 0.619 1.688; 0.787 0.626 2.136 -2.73" color="0.009 #76822451; 0.077 #afae5d13; 0.894 #b1358fe0" rect="157 64 147 77"/>
      <events collision="true"/>
      <burst count="0.5" times="9" interval="0.758"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="3.5966668" rate="4.9066668" inherit_velocity="0.569" inherit_color="true" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape radius="310.4" rect="74 11 39 114"/>
      <launch spread="256.32" end_distance="308..114.8"/>
      <speed end="693"/>
      <size stretch="0.085"/>
      <color over_life="0.279 #83982c2a; 0.698 #0d13eb38; 0.7 #63fc442c; 0.946 #13d09785" palette="0.276 #9dc52ed7; 0.306 #0db168bc; 0.365 #2ecea42c"/>
      <channels blue="0.176"/>
      <sprite pivot="0.971 0.367"/>
      <flipbook frames="10"/>
      <forces drag="5.36..9.12"/>
      <steering sway_length="357.49"/>
      <drift_x start="-167.2"/>
      <noise strength="80.4"/>
      <stir hold="0.741"/>
      <collision response="stick"/>
      <trail width="0.878"/>
    </emitter>
  </effect>
  <effect name="random_54" prewarm="0.75" period="2.85">
    <parameter name="dial" value="0.984"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="61" offset="-140 341.6">
      <timing duration="3.85" pause="2.865"/>
      <emission rate="20"/>
      <life seconds="0.31"/>
      <shape size="285 148" radius="328.4" by_radius="true" squash="1.826" scatter="165.2 30.4"/>
      <launch spread="48.96" over_time="0.651 201.6 2.04 -2.868; 0.844 -192.96 -2.034 0.3; 0.959 -270.72 2.172 -1.206"/>
      <speed over_life="0.25 0.834 -0.234 1.656; 0.725 0.776 1.812 -0.33" over_time="0.507 1.138; 0.743 1.826; 0.778 0.22 -1.896 -1.932"/>
      <size start="251.2" over_life="0.133 0.684" over_time="0.066 0.95; 0.191 0.66 -1.29 -2.568; 0.681 1.164; 0.881 0.46" stretch="0.1682"/>
      <height ease="0.186 0.125 0.78 -2.304; 0.395 0.402; 0.412 0.099 -0.402 -2.976; 0.811 0.241 0.228 2.376" relative="true" over_life="0.294 1.838" over_time="0.516 0.924; 0.647 0.668 1.596 1.812; 0.654 1.378 1.542 1.068; 0.717 0.348 -2.28 0.504"/>
      <rotation end="158.4..252"/>
      <channels red="0.569..0.345" end_red="0.27" end_green="0.877" blue="0.069..0.28"/>
      <sprite premultiply_color="true"/>
      <flipbook columns="15" play="in_turn"/>
      <forces tangential="496" orbit="292.32..244.8" speed_limit="181"/>
      <steering end="41.4..291.6" ease="0.469 0.836; 0.474 0.227 -2.91 0.3; 0.965 0.323"/>
      <noise scale="239.63" scroll="139.2 260"/>
      <stir hold="0.986"/>
      <collision bounce="0.987" friction="0.076" groups="2 5 7 8"/>
      <trail rect="79 324 193 120"/>
      <events death="true"/>
      <burst count="23.2" times="2"/>
      <bind parameter="dial" property="speed.start" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-320.8 -88" layer="1">
      <emission rate="86.5" wave="14" chance="0.213"/>
      <life seconds="0.2175"/>
      <shape kind="image" size="428 668" image="atlas.png" over_time="0.6 0.578" height_over_time="0.276 0.808; 0.439 1.81 -2.28 0.174"/>
      <launch angle="189" turn="-161.28" directions="56"/>
      <speed start="262" ease="0.119 0.75; 0.202 0.261" over_life="0.335 1.242 -1.878 -0.738; 0.592 1.614 2.256 0.54"/>
      <size end="242.4..315.6" ease="0.48 0.566; 0.919 0.318 -2.064 -2.574; 0.957 0.915 -2.52 -0.18" over_life="0.823 1.708" stretch="0.0604"/>
      <height end="365.6"/>
      <rotation acceleration="-267.84" face="travel"/>
      <channels end_green="0.311..0.973" end_blue="0.294" alpha="0.936..0.008"/>
      <sprite image="atlas.png" blend="multiply" premultiply_color="true" pivot="0.715 0.574"/>
      <flipbook rows="15" play="loop"/>
      <forces wind="-188.8 -400" drag="8.16..1.34" tangential="-296..-876" speed_limit="217" groups="2 3 4 6 7"/>
      <steering ease="0.144 0.844 -1.5 -2.136; 0.152 0.745 1.998 -0.36; 0.384 0.94"/>
      <drift_y start="98.4" end="217.6" ease="0.335 0.168; 0.692 0.523 2.724 -1.146"/>
      <noise strength="257.6" churn="0.512"/>
      <stir scale="4575"/>
      <collision radius="39.45"/>
      <trail linger="1.25" width="1.392" color="0.29 #798e7fdf; 0.795 #e81d086e" rect="221 34 13 127"/>
      <burst count="0.5"/>
      <burst time="0.495" count="12.125"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="0.6666667" inherit_velocity="0.293"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="-15.2 390.4" layer="-1">
      <timing duration="8.54" loop="true" pause="2.71" extra_duration="3.195"/>
      <emission rate="131.875" per_tick="2"/>
      <life seconds="0.25" over_time="0.406 0.074 0.99 2.004" start_age_over_time="0.618 0.948 -2.526 -1.74; 0.897 1.96 2.274 -0.75"/>
      <shape inner_radius="130.8" points="-23.2 94.4; 341.6 -368; -144 227.2; 96.8 32" rect="407 308 75 111" squash="0.032" height_over_time="0.095 1.168 -1.32 0.786; 0.223 0.494; 0.632 1.742; 0.691 1.278" per_loop="1.116..0.14"/>
      <launch aim="inward" angle="20.16" inherit_velocity="0.709"/>
      <size end="336" over_time="0.349 1.83; 0.502 0.202" between_draws="true"/>
      <rotation ease="0.16 0.904 1.608 1.17" spin="384.48..-545.76"/>
      <color palette="0.083 #e578314c; 0.529 #b977e4b4; 0.871 #e87a29e2"/>
      <channels blue="0.509"/>
      <sprite source="alpha" flip_x="always"/>
      <flipbook columns="2"/>
      <forces gravity="-36 278" wind="208.8 383.2" orbit="-347.76..-53.28"/>
      <steering sway="0.167 77.2; 0.515 -30"/>
      <drift_x ease="0.117 0.54; 0.316 0.613; 0.455 0.897"/>
      <drift_y start="40.8..-352.8" end="101.6" ease="0.089 0.591 1.626 0.51; 0.272 0.031 -2.352 1.098; 0.344 0.789 2.028 2.502; 0.377 0.527 1.644 -0.834"/>
      <noise strength="4.8" scale="322.975"/>
      <collision radius="4.2" groups="2 4 6 7"/>
      <trail points="26" taper="0.257 0.352 1.044 -0.954; 0.32 1.494" rect="143 361 26 159"/>
      <burst time="0.7275" count="18.625..2.775" times="12" interval="1.078"/>
      <bind parameter="dial" property="noise.strength" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_55" seed="52" priority="-4">
    <parameter name="dial" value="0.581"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="138.75" per_loop="1.148"/>
      <life seconds="0.73125"/>
      <shape radius="111.2" image="atlas.png" rotation="-158.04"/>
      <launch spread="313.2" over_time="0.081 -61.92 -1.986 2.778; 0.606 172.8"/>
      <height over_time="0.225 0.44 0.768 -2.064; 0.302 1.388 -0.504 -1.638; 0.527 1.732"/>
      <channels end_red="0.684"/>
      <sprite image="atlas.png" destination="source"/>
      <flipbook frames="3"/>
      <forces gravity="-224 -524"/>
      <steering sway_length="330.76"/>
      <drift_y start="325.6..312" ease="0.635 0.329"/>
      <burst count="15.725..4.9" interval="0.004"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="3.2733333..2.9633334" rate="6.273333" inherit_velocity="0.031"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="3.2333333" inherit_velocity="0.084" inherit_color="true"/>
      <bind parameter="dial" property="height.end" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing loop="true"/>
      <emission rate="20" per_tick_extra="2.1766667"/>
      <life seconds="0.25" start_age="0.87"/>
      <shape kind="ring" radius="366" inner_radius="258" arc="256.32..41.04" edge="true" squash="0.644" per_loop="0.202"/>
      <launch spread="140.76" inherit_velocity="0.488" distance="397.2..296"/>
      <speed start="716" end="354" over_time="0.524 1.722"/>
      <size over_life="0.628 1.04; 0.661 0.308 -1.152 0.582" mode="square" clamp_ends="true" stretch="0.056"/>
      <height relative="true" over_life="0.564 0.946 0.426 -2.298"/>
      <channels red="0.035..0.446" green="0.715" blue="0.286" alpha="0.911..0.759" clamp_ends="true"/>
      <sprite rect="364 359 24 99; 342 373 62 90" source="1-alpha" pivot="0.193 0.288" flip_y="random"/>
      <flipbook columns="8" rows="12" play="loop" fps="15.36"/>
      <forces orbit="254.16..-112.32" groups="1 2 8"/>
      <steering sway="0.304 -59.2 -2.076 1.326; 0.916 -40"/>
      <drift_y end="-237.6..-7.2"/>
      <noise strength="389.2" scroll="-52.8 329.6"/>
      <stir scale="215"/>
      <collision friction="0.373" groups="1 2 3 5"/>
      <trail length="0.1487" points="22"/>
      <burst time="0.02125" count="0.5" interval="1.186"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="3.0333333..1.5566667" rate="4.2933335" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_duration="2.53"/>
      <emission rate="79.75" cap="780"/>
      <life seconds="0.25"/>
      <height ease="0.728 0.201 0.912 -0.294"/>
      <rotation ease="0.624 0.955"/>
      <burst count="0.5" times="4"/>
      <burst time="0.8225" count="0.5" times="0"/>
    </emitter>
    <vortex position="102.4 158.4" speed="-4.86" group="2"/>
    <attractor strength="-2274" radius="538.2" kill_radius="29"/>
    <collider shape="box" position="-360.8 295.2" size="503 811" radius="374.4"/>
    <collider length="1474" size="138 676" points="-140 -186.4; -68 224.8; 347.2 -51.2; 177.6 -233.6" id="25"/>
  </effect>
  <effect name="random_56" prewarm="0.537" period="8.13">
    <parameter name="dial" value="0.013"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.25" over_time="0.476 0.74 0.438 -0.006; 0.731 0.86 -2.61 -0.552; 1 1.766 2.148 -2.46"/>
      <shape per_loop="0.738..0.166"/>
      <rotation relative="true"/>
      <sprite destination="source"/>
      <forces drag="2.02..7.93"/>
      <noise scale="344.7"/>
      <burst count="5.625..24.35" interval="0.716"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing extra_wait="1.19"/>
      <emission rate="20" on_tick="true" per_distance="1.26"/>
      <life seconds="0.25"/>
      <shape inner_radius="319.6" arc="13.68..0" places="44"/>
      <launch aim="inward" angle="182.16..132.84" over_time="0.294 -180 -2.262 2.85; 0.87 -158.4" distance="276.8"/>
      <speed over_time="0.029 0.988"/>
      <size end="92.4..114" over_life="0.188 1.058; 0.244 0.686; 0.921 1.146" between_draws="true" each_frame="true" stretch="0.1708"/>
      <height start="382.4..63.2" end="284.4..76" over_time="0.041 0.982; 0.124 0.6; 0.33 0.906"/>
      <rotation start="42.12" ease="0.167 0.974; 0.38 0.331 -1.65 0.93; 0.393 0.052 1.38 -1.836; 0.628 0.346" spin="712.8" face="launch"/>
      <color over_life="0.898 #c956c846; 0.92 #8253ef5d"/>
      <channels end_alpha="0.03"/>
      <sprite source="zero"/>
      <flipbook ends_particle="true"/>
      <forces drag="5.65"/>
      <steering ease="0.375 0.873 0.096 1.068; 0.637 0.113" sway_length="717.85"/>
      <drift_x end="34.4"/>
      <drift_y end="-228..264"/>
      <noise scale="303.225" churn="2.76"/>
      <stir speed="-0.06"/>
      <trail taper="0.058 0.372 -1.296 -0.684; 0.135 0.916 0.69 -1.422; 0.676 0.686; 0.902 1.6 -2.1 1.968" color="0.5 #ec20d190; 0.779 #b4eb14eb" rect="389 131 62 107"/>
      <burst count="0.5"/>
      <burst count="1.55"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="4.9333334" inherit_velocity="0.423" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.841"/>
      <bind parameter="dial" property="emission.per_distance" factor="0.5..1.5"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
      <bind parameter="dial" property="rotation.spin" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20" over_time="0.366 1.016 -0.996 0.006; 0.436 1.014; 0.899 0.31 1.002 1.86" per_tick="1"/>
      <life seconds="0.12625..0.3925" start_age="0.737"/>
      <shape size="170 297" image="atlas.png" over_time="0.287 0.13 -0.756 1.272; 0.408 1.674 -2.748 -2.592" per_loop="0.796"/>
      <launch spread="79.56" inherit_velocity="0.594"/>
      <size ease="0.162 0.798; 0.169 0.88 -2.1 -2.748; 0.175 0.098 0.336 0.54; 0.87 0.208 -0.534 -2.142"/>
      <sprite image="atlas.png" rect="111 92 12 95; 213 146 26 117; 137 111 52 157; 192 73 177 188" flip_x="always"/>
      <flipbook columns="2"/>
      <steering end="316.8"/>
      <drift_x ease="0.331 0.173; 0.854 0.112; 0.863 0.227"/>
      <noise churn="0.348"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_57" period="3.65" priority="-1">
    <parameter name="dial" value="0.564"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="-4">
      <timing pause="4.33" extra_wait="1.435"/>
      <emission rate="20" over_time="0.233 0.87 1.248 2.076; 0.441 1.944" per_loop="0.872" wave="11" per_tick_extra="0.46666667"/>
      <life seconds="0.25" start_age="0.487..0.075"/>
      <shape length="548" radius="181.2" points="-194.4 -192" image="atlas.png" rect="71 418 93 77" by_radius="true"/>
      <speed end="577..443"/>
      <size start="40..186" end="12.8..374.4" over_life="0.126 1.44; 0.725 0.176"/>
      <height start="148.4" ease="0.336 0.364; 0.507 0.387 -2.916 -0.45; 0.879 0.199 2.526 -0.21; 0.938 0.604 -0.324 2.814"/>
      <rotation end="184.32..149.76" acceleration="-396"/>
      <channels end_alpha="0.966" clamp_ends="true"/>
      <sprite image="atlas.png" blend="premultiplied" premultiply_color="true" newest_behind="true"/>
      <flipbook rows="12"/>
      <forces speed_limit="140"/>
      <steering end="118.44..92.88" ease="0.001 0.307 0.06 -1.554; 0.864 0.882" sway="0.408 61.8 1.62 2.94; 0.524 -82.8; 0.652 10.2 -2.964 -2.64; 0.987 -60.8" sway_length="879.22"/>
      <drift_x end="398.4..84"/>
      <noise churn="3.832"/>
      <stir hold="0.652"/>
      <collision bounce="0.127"/>
      <trail length="1.71488" taper="0.803 1.256 -1.83 1.302; 0.864 0.34 -1.788 1.932" color="0.569 #23ac3c; 0.68 #1a14e724; 0.699 #8d76c050; 0.862 #4ae3ec87"/>
      <burst count="0.5" times="0" interval="1.368"/>
    </emitter>
    <vortex position="329.6 244" scale="532" group="3"/>
    <vortex hold="0.048"/>
    <attractor strength="-414"/>
    <collider shape="polygon" position="263.2 -144" rotation="71.28" length="452" size="140 948" points="112.8 -108.8"/>
    <collider position="382.4 216.8" rotation="-160.92" points="-141.6 40.8; -6.4 342.4; 88 -372.8; -366.4 -350.4" id="70"/>
    <collider size="394 806" radius="258" points="-74.4 -129.6; 376.8 -322.4; 32 315.2" id="29" group="5"/>
  </effect>
  <effect name="random_58" seed="80" prewarm="0.105" priority="-4">
    <parameter name="dial" value="0.246"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_wait="3.6"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" scatter="174.2 181.2"/>
      <size end="20.4" relative="true"/>
      <height over_life="0.527 0.258 1.524 2.832; 0.809 1.388"/>
      <channels blue="0.258..0.818"/>
      <sprite image="atlas.png"/>
      <forces orbit="-299.52..307.44"/>
      <steering end="8.28..280.44" sway_length="265.42"/>
      <noise churn="3.16"/>
      <collision bounce="0.658" friction="0.352"/>
      <trail length="0.26552"/>
      <burst count="0.5" times="13" interval="1.924"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="1.6" rate="0.6666667"/>
      <bind parameter="dial" property="life.seconds" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="8.25" pause="2.335" extra_wait="3.97"/>
      <emission rate="20" minimum="2"/>
      <life seconds="0.25" start_age="0.515..0.016"/>
      <shape size="140 364" inner_radius="136.8" image="atlas.png" rotation="-25.56" scatter="174.6 190.4" over_time="0.012 1.256; 0.341 1.532; 0.371 1.488 -1.416 0.63; 0.643 1.39" height_over_time="0.112 1.908; 0.548 0.336 1.932 -0.456; 0.846 1.874"/>
      <launch aim="inward" spread="214.2" turn="-134.28" directions="1" over_time="0.136 -285.84; 0.18 -69.12 -0.594 -1.566; 0.289 -198 -0.714 0.618; 0.685 -276.48"/>
      <speed end="904..504" over_time="0.495 1.388 2.682 0.096; 0.574 1.26 -1.104 2.808; 0.966 0.876 -1.62 -0.45"/>
      <size start="229.2..99.2" mode="square"/>
      <height relative="true"/>
      <rotation end="-298.8..307.44" ease="0.641 0.104 -1.116 -0.624; 0.954 0.532 0.012 2.202" over_life="0.084 -49.68 2.556 -1.302; 0.134 107.28" face="launch"/>
      <color over_life="0.143 #e7dd07c8; 0.364 #c21bd6c9; 0.68 #0f89fb3f" opacity="0.032 0.309 0.588 -1.014; 0.088 0.634 0.204 -0.168; 0.21 0.773 -2.22 0.654"/>
      <channels red="0.473..0.931" end_alpha="0.227..0.606"/>
      <sprite image="atlas.png" rect="335 379 115 90" filter="nearest" pivot="0.659 0.437"/>
      <flipbook frames="51" play="back_and_forth"/>
      <forces wind="182.4 133.6" tangential="-684..306" orbit="69.84..-90" groups="1 3 6 7"/>
      <steering sway_length="187.21"/>
      <drift_y ease="0.229 0.018; 0.363 0.58"/>
      <trail rect="313 217 142 169"/>
      <events death="true"/>
      <burst count="0.5" times="7"/>
      <bind parameter="dial" property="launch.spread" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_duration="4.665"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" height_over_time="0.114 0.17 2.214 -2.4; 0.194 1.602; 0.898 1.082 -1.386 0.138"/>
      <launch turn="127.08"/>
      <rotation acceleration="-165.6"/>
      <sprite image="atlas.png" destination="1-behind"/>
      <flipbook random_start="true"/>
      <drift_y ease="0.116 0.822"/>
      <stir scale="2020"/>
      <collision each_other="true"/>
      <events collision="true"/>
    </emitter>
  </effect>
  <effect name="random_59">
    <parameter name="dial" value="0.227"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="4">
      <timing duration="1.75" extra_duration="0.405"/>
      <emission rate="20" chance="0.263" minimum="92"/>
      <life seconds="0.65..0.0175" start_age="0.19..0.891"/>
      <shape radius="52.8"/>
      <launch angle="45.72" spread="155.88" inherit_velocity="0.328" end_distance="379.6..60"/>
      <speed relative="true"/>
      <size start="323.2..204.8" end="374.8" over_time="0.079 1.918; 0.193 1.846 2.214 0.15; 0.299 1.538; 0.966 0.004" mode="square" between_draws="true" clamp_ends="true" stretch="0.1656"/>
      <height start="67.2" over_life="0.854 0.65 -1.536 -1.68"/>
      <rotation end="140.4" ease="0.207 0.914; 0.777 0.119; 0.824 0.908 0.438 0.642; 0.915 0.017 2.034 -2.274" spin="482.4..-499.68" acceleration="132.48"/>
      <color over_life="0.811 #d448fc18; 0.961 #ffabef83" opacity="0.015 0.874 1.032 2.946"/>
      <channels end_red="0.625" end_alpha="0.492..0.619"/>
      <sprite premultiply_image="true" flip_x="random" flip_y="always"/>
      <flipbook columns="14" rows="4" frames="48"/>
      <forces orbit="-274.32" speed_limit="910" groups="1 2 5 6 7"/>
      <steering sway="0.292 -66; 0.395 -52.8; 0.442 -21.2 -2.166 -1.314; 0.529 -27.4 -2.352 2.316" sway_length="446.59"/>
      <drift_x start="-27.2..84.8"/>
      <drift_y ease="0.166 0.083 -2.712 2.382; 0.493 0.784; 0.721 0.954 -2.448 2.1"/>
      <collision bounce="0.776" friction="0.623"/>
      <trail points="46" color="0.102 #8b7b96d4; 0.523 #16192db6"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="0.71333337" rate="1.1"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="6.1933336" inherit_velocity="0.276"/>
      <bind parameter="dial" property="forces.gravity" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" over_time="0.191 1.928; 0.218 1.214 0.87 1.836; 0.748 0.356 -1.302 -2.034; 0.897 1.218 2.442 0.852"/>
      <life seconds="0.25"/>
      <shape kind="ring" image="atlas.png" squash="0.014" over_time="0.084 0.386; 0.436 0.572 -2.112 1.926"/>
      <launch angle="240.84..59.4"/>
      <rotation acceleration="-421.92"/>
      <sprite image="atlas.png"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.9533334..0.50666666" rate="6.273333" inherit_size="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="2.45..3.5" rate="6.6466665"/>
      <bind parameter="dial" property="life.seconds" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" layer="1">
      <emission rate="20" over_time="0.445 1.69 -1.092 -0.738" chance="0.665"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" places="43"/>
      <launch aim="outward"/>
      <size start="329.6..191.2"/>
      <height over_time="0.303 1.264 2.004 2.208"/>
      <rotation spin="-557.28"/>
      <sprite image="atlas.png"/>
      <forces groups="1 2 4 8"/>
      <drift_y ease="0.783 0.128 0.018 -0.66"/>
    </emitter>
    <vortex position="399.2 50.4" hold="0.085" group="2"/>
    <vortex hold="0.153"/>
    <attractor position="224 -314.4" radius="355.8" kill_radius="83.8"/>
  </effect>
  <effect name="random_60" seed="82" prewarm="0.685">
    <parameter name="dial" value="0.804"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing pause="3.125"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <speed start="292"/>
      <size end="221.2"/>
      <rotation ease="0.484 0.279 -2.772 -2.73" over_life="0.268 344.88; 0.33 -253.44 2.928 -1.344; 0.478 -239.76 -2.598 0.24; 0.795 -316.08 -0.144 1.968"/>
      <sprite image="atlas.png"/>
      <flipbook columns="11"/>
      <forces gravity="-956 380" tangential="172..648"/>
      <steering sway="0.149 52.6 2.034 1.962; 0.218 72.4 -2.334 -1.488; 0.233 87.6"/>
      <drift_x end="-35.2..-8" relative="true"/>
      <noise churn="0.356"/>
      <trail length="0.19424"/>
      <bind parameter="dial" property="launch.spread" factor="0.5..1.5"/>
      <bind parameter="dial" property="size.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="1.74" loop="true" pause="1.94" extra_duration="0.345"/>
      <emission rate="82.75" per_tick_extra="2.0933332..0.55" minimum="72"/>
      <life seconds="0.25" over_time="0.146 0.206 -2.964 1.17"/>
      <shape kind="image" length="533" image="atlas.png" rect="185 81 34 26" by_radius="true" squash="1.228" height_over_time="0.214 0.128 -2.472 -1.104; 0.478 1.946 -0.438 -1.986" per_loop="0.642..1.878"/>
      <launch inherit_velocity="0.845" end_distance="80.4..323.6"/>
      <speed end="686" over_time="0.571 1.768; 0.747 0.164 -0.774 2.058; 0.99 0.552 2.472 0.582"/>
      <size end="13.6" over_life="0.018 0.244 2.844 -0.402; 0.701 0.072; 0.901 1.012" over_time="0.514 1.706; 0.928 1.154" mode="percent" each_frame="true"/>
      <height separate="true" start="394" over_time="0.454 1.596 1.776 2.688; 0.464 1.618 0.096 0.294; 0.545 0.11 -0.492 -2.382"/>
      <rotation spin="254.88" face="travel"/>
      <channels end_red="0.446" alpha="0.217..0.484"/>
      <sprite image="atlas.png" pivot="0.612 0.547" newest_behind="true"/>
      <forces wind="-165.6 -76.8" tangential="-728" orbit="-93.6..43.92" speed_limit="608" groups="1 3 4 5 6 7 8"/>
      <steering end="210.24"/>
      <drift_x start="11.2..197.6" end="-373.6..316.8" ease="0.132 0.242 -2.784 2.67; 0.579 0.482 0.222 -1.698; 0.918 0.839"/>
      <stir scale="725"/>
      <collision response="die" groups="1 4 5 8"/>
      <trail length="1.40996" width="1.9"/>
      <burst time="0.4425" count="0.5" times="7"/>
    </emitter>
  </effect>
  <effect name="random_61" prewarm="0.717">
    <parameter name="dial" value="0.468"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="-4">
      <timing loop="true"/>
      <emission rate="136.25" over_time="0.255 0.168 1.248 -2.01; 0.28 0.7; 0.426 1.87; 0.657 0.964" chance="0.836" per_tick_extra="0.5833333" cap="156"/>
      <life seconds="0.25" over_time="0.278 0.72; 0.502 0.706 -1.434 -0.516; 0.714 0.718; 0.924 1.916 -2.37 0.63"/>
      <shape kind="lines" length="533" radius="66.4" inner_radius="370" points="-151.2 -88.8; -28.8 160; 316 134.4; 224.8 -123.2" image="atlas.png" rotation="-110.88" by_radius="true" squash="0.642" places="52" height_over_time="0.666 1.646"/>
      <launch directions="21" end_distance="274.8..104"/>
      <size relative="true" each_frame="true"/>
      <rotation over_life="0.016 306; 0.222 189.36 -1.644 0.708; 0.743 50.4"/>
      <color over_life="0.062 #098ff150; 0.737 #8dce1ed3; 0.898 #64ce95ca; 0.925 #bc5209fd" opacity="0.853 0.448 0.264 -1.992"/>
      <channels alpha="0.881..0.375" end_alpha="0.527..0.864"/>
      <sprite image="atlas.png" rect="11 399 138 198; 34 262 14 67; 91 78 154 26; 29 289 31 150" pivot="0.421 0.432"/>
      <flipbook frames="35" play="in_turn"/>
      <forces gravity="540 -130" radial="-182" orbit="223.2" true_arc="true"/>
      <drift_y ease="0.013 0.505 1.458 -1.812; 0.552 0.653; 0.991 0.634 -2.274 -2.466"/>
      <noise strength="181.6" churn="2.136"/>
      <stir speed="-0.248" hold="0.034"/>
      <collision response="die" each_other="true"/>
      <trail points="44" color="0.921 #550ab6e5" rect="110 27 177 173"/>
      <burst count="17.6" interval="0.038"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.485"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.8600001" rate="0.6666667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_tick_extra="2.9633334"/>
      <life seconds="0.25" start_age_over_time="0.67 0.364 -2.574 -2.028; 0.781 0.782"/>
      <size end="84.4"/>
      <color over_life="0.295 #a7e89882; 0.53 #0c0f271f; 0.64 #dcbdac1d; 0.697 #16b048ce"/>
      <steering end="99.72"/>
      <noise scale="155.1"/>
      <stir group="2"/>
      <collision groups="1 3 5 7"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="1.1233333" rate="2.5733333" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" layer="-3">
      <timing loop="true"/>
      <emission rate="20" wave="7"/>
      <life seconds="0.25" start_age="0.375..0.631" shared="true"/>
      <shape kind="circle" radius="85.6" arc="281.52" places="13" per_loop="1.19"/>
      <launch directions="21" inherit_velocity="0.255" distance="390.8"/>
      <speed start="666..342" ease="0.187 0.05; 0.567 0.648 -0.894 -2.124; 0.909 0.904 0.762 -2.628" relative="true"/>
      <size end="362.8..356.8" over_life="0.821 1.398 -1.218 -2.31" mode="square" stretch="0.188"/>
      <height end="256"/>
      <rotation ease="0.383 0.128; 0.385 0.991 -2.952 0.51" acceleration="-116.64" over_life="0.881 180"/>
      <channels blue="0.998..0.548" end_blue="0.225..0.049"/>
      <sprite premultiply_image="true"/>
      <flipbook rows="9" clips="6" random_start="true"/>
      <forces drag="1.82..2.54" orbit="99.36..-280.8" speed_limit="527"/>
      <steering end="331.92..178.92" relative="true"/>
      <drift_y start="226.4"/>
      <noise scale="11.715"/>
      <stir scale="2065"/>
      <collision friction="0.524" groups="2 4 8"/>
      <trail width="0.056"/>
      <burst time="0.04" count="13.875"/>
      <burst count="0.5"/>
    </emitter>
  </effect>
  <effect name="random_62" seed="54" prewarm="0.384" period="1.24">
    <parameter name="dial" value="0.83"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="65">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape arc="206.64..59.04" rect="430 214 170 52"/>
      <launch spread="24.48" distance="35.6..33.6"/>
      <speed relative="true"/>
      <size relative="true"/>
      <rotation spin="312.48"/>
      <sprite blend="multiply"/>
      <flipbook columns="13" frames="11" fps="6.72"/>
      <forces tangential="704"/>
      <drift_x ease="0.147 0.028 -0.078 -1.104; 0.181 0.349 1.158 -0.636; 0.266 0.731 1.056 -0.438; 0.395 0.066"/>
      <drift_y ease="0.695 0.565; 0.775 0.576 1.764 0.168; 0.797 0.151"/>
      <trail color="0.119 #259e9936; 0.89 #926cd918"/>
      <burst count="0.5" times="4"/>
      <burst time="1.1125" count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="5.4" inherit_velocity="0.619" inherit_color="true" inherit_size="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.563" inherit_color="true"/>
      <bind parameter="dial" property="height.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_tick_extra="3.1066666"/>
      <life seconds="0.25" over_time="0.409 1.234 0.162 2.514; 0.824 0.416; 0.984 1.298" start_age="0.596"/>
      <shape radius="272" inner_radius="255.2" image="atlas.png"/>
      <speed over_time="0.993 0.394 -2.64 0.87"/>
      <height separate="true"/>
      <rotation start="70.92..-125.28" relative="true"/>
      <sprite image="atlas.png" destination="source"/>
      <flipbook random_start="true"/>
      <forces gravity="-426 194"/>
      <drift_y start="-245.6" ease="0.283 0.016 -2.952 1.956; 0.862 0.849 -1.896 -0.51"/>
      <noise over_life="0.523 0.554 -0.93 0.486; 0.658 1.04; 0.814 1.976"/>
      <stir speed="1.3"/>
      <trail width="0.558"/>
      <burst count="20.9..23.15"/>
      <burst count="3.225..23.55" times="2" interval="1.536"/>
    </emitter>
    <attractor position="297.6 230.4" kill_radius="35.5"/>
    <attractor position="-346.4 -395.2" radius="92.4"/>
    <collider size="887 187" points="363.2 316" group="2"/>
    <collider length="588" size="540 337" id="50" group="2"/>
  </effect>
  <effect name="random_63" prewarm="0.561">
    <parameter name="dial" value="0.314"/>
    <emitter name="&lt;e&amp;'&quot;0é>" space="local">
      <emission rate="20" over_time="0.021 1.212; 0.323 1.918; 0.397 1.976; 0.445 0.59 -1.866 1.2"/>
      <life seconds="0.0325"/>
      <shape kind="arc" size="348 604" rect="60 250 180 159" rotation="102.6" edge="true" by_radius="true" places="59" height_over_time="0.014 0.976 2.484 -2.07; 0.198 0.128; 0.388 1.606" per_loop="1.264..0.132"/>
      <launch aim="inward" angle="188.64..51.84" turn="-86.04" over_time="0.273 -227.52 -1.974 1.356; 0.422 250.56; 0.553 318.96; 0.618 231.12 2.154 1.206" inherit_velocity="0.726" distance="98.4"/>
      <speed ease="0.049 0.879 -1.128 -2.616; 0.261 0.844" relative="true"/>
      <size between_draws="true"/>
      <height over_life="0.421 0.774; 0.783 0.744 -2.91 2.922"/>
      <rotation ease="0.786 0.45 -1.164 1.818; 0.81 0.915 -2.808 -1.176" acceleration="338.4" over_life="0.437 218.16 2.112 -1.698; 0.442 72.72"/>
      <color palette="0.959 #a2b82e55"/>
      <channels end_red="0.536" end_green="0.724"/>
      <sprite source="1-source" pivot="0.859 0.98"/>
      <flipbook columns="12" play="loop"/>
      <steering ease="0.159 0.458; 0.537 0.509 0.924 0.054; 0.93 0.173 -0.9 2.154" relative="true"/>
      <drift_x end="119.2"/>
      <drift_y end="250.4"/>
      <noise scroll="-114.4 -11.2"/>
      <stir speed="0.544"/>
      <collision bounce="0.219"/>
      <trail kind="trace" length="0.13682" linger="7.95" points="8" rect="411 7 67 65"/>
      <events collision="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="life" count="2.0466666..1.2666667" rate="4.5533338" inherit_velocity="0.991" inherit_size="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="3.6666667" rate="0.6666667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing pause="0.98"/>
      <emission rate="20"/>
      <life seconds="0.25" over_time="0.129 0.632 -2.466 1.368; 0.738 1.724 1.518 -1.794"/>
      <shape image="atlas.png" edge="true" by_radius="true"/>
      <rotation ease="0.785 0.216 0.696 1.14; 0.904 0.504 0.954 1.116"/>
      <channels green="0.613..0.677" end_green="0.404..0.505"/>
      <sprite image="atlas.png"/>
      <steering end="186.48"/>
      <drift_y ease="0.908 0.547"/>
      <collision friction="0.412"/>
      <bind parameter="dial" property="size.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20" per_distance="0.64"/>
      <life seconds="0.25"/>
      <shape size="817 192" image="atlas.png"/>
      <launch spread="115.92"/>
      <height over_life="0.873 0.332"/>
      <sprite image="atlas.png" blend="add" destination="1-behind" flip_y="random"/>
      <steering end="256.68" ease="0.163 0.574; 0.698 0.039" sway_length="81.28"/>
      <drift_y start="-268.8..26.4"/>
      <noise over_life="0.151 0.098 1.974 0.618; 0.262 0.198; 0.678 0.438 -1.176 -0.51"/>
      <trail width="0.284"/>
      <events death="true"/>
      <burst time="0.90875" count="0.5" times="13" interval="1.772"/>
      <bind parameter="dial" property="height.end" factor="0.5..1.5"/>
    </emitter>
    <attractor position="-96 220.8" kill_radius="36.1"/>
    <attractor group="6"/>
    <collider shape="polygon" position="-60.8 63.2" rotation="-104.4" length="1458" size="877 33" radius="45.6" points="-376.8 -247.2" id="5" group="2"/>
    <collider shape="circle" position="-34.4 25.6" size="782 739" radius="41.2" points="321.6 314.4"/>
    <collider shape="polygon" rotation="-163.8" radius="201.6" points="37.6 -291.2; -83.2 -196.8; -151.2 165.6" id="34"/>
  </effect>
  <effect name="random_64" period="6.94">
    <parameter name="dial" value="0.657"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="14">
      <timing duration="9.62"/>
      <emission rate="20" chance="0.137" per_tick_extra="0.7633333" per_distance="1.58" minimum="46"/>
      <life seconds="0.25" start_age="0.597..0.674"/>
      <shape length="188" inner_radius="75.2" arc="318.96" rect="469 491 141 172" edge="true" squash="1.984"/>
      <launch turn="129.24" inherit_velocity="0.514" end_distance="205.2"/>
      <speed ease="0.165 0.106 -0.498 -0.696; 0.373 0.859" over_life="0.267 0.362; 0.535 0.916 1.68 0.954" over_time="0.186 0.224; 0.766 0.15"/>
      <size relative="true" mode="square" clamp_ends="true"/>
      <rotation start="-59.76" face="travel"/>
      <color over_life="0.327 #d4193225" palette="0.573 #03ed5d16; 0.759 #0164047a"/>
      <channels red="0.897" blue="0.946..0.707" end_blue="0.546" end_alpha="0.637..0.797" clamp_ends="true"/>
      <sprite source="1-source"/>
      <flipbook clips="7"/>
      <forces orbit="359.28..109.44" groups="1 2 3 6 8"/>
      <steering relative="true" sway_length="666.37"/>
      <drift_x end="360.8"/>
      <drift_y ease="0.713 0.431 -1.212 0.36"/>
      <noise scale="16.06"/>
      <stir on="true" speed="1.2" scale="2470" hold="0.326"/>
      <collision radius="10"/>
      <trail kind="trace"/>
      <burst count="12.95..20.75" times="18"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="1.7966667..3.4566665" rate="0.13333334" inherit_velocity="0.125"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="0.06" inherit_velocity="0.793"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="23" offset="-229.6 -168" layer="-2" space="local">
      <timing delay="0.138125" duration="8.87" pause="0.65" extra_duration="1.545"/>
      <emission rate="83.875" on_tick="true" per_tick="2" cap="1610"/>
      <life seconds="0.66875..1.025"/>
      <shape size="823 423" inner_radius="189.2" rect="154 214 95 135" rotation="33.12" edge="true" scatter="120.4 106.2" places="2" height_over_time="0.347 1.8 0.252 0.45"/>
      <launch angle="184.68..156.96" spread="44.64" directions="42" distance="125.2..285.6"/>
      <speed ease="0.194 0.308 0.006 2.256; 0.788 0.129; 0.845 0.012 -0.282 2.388; 0.96 0.724 2.442 2.304" over_life="0.4 1.342; 0.498 0.422; 0.81 1.684 -2.106 1.818"/>
      <size start="364.4" ease="0.182 0.491; 0.368 0.584 -0.186 -2.19; 0.83 0.227 -2.238 0" over_time="0.692 0.434; 0.708 1.484 -0.966 2.064"/>
      <height end="105.6..66.4" over_time="0.237 0.622"/>
      <rotation ease="0.234 0.103; 0.564 0.041; 0.599 0.871; 0.907 0.168" relative="true"/>
      <color over_life="0.322 #df461246; 0.395 #3259f119; 0.879 #c15b4efb"/>
      <channels red="0.751" green="0.784"/>
      <flipbook columns="4"/>
      <forces drag="1.84" radial="694" true_arc="true" groups="2 4 5 6"/>
      <steering end="269.64" ease="0.191 0.01 2.19 -1.08; 0.79 0.845 -2.994 -0.552; 0.933 0.005 0.984 -1.284" sway="0.711 -60.6"/>
      <drift_x end="-380.8"/>
      <noise strength="30" scale="161.815" over_life="0.45 1.882; 0.953 1.97 1.83 -0.936"/>
      <stir speed="1.432" hold="0.219"/>
      <collision groups="1 2 3 4"/>
      <trail length="1.40402" points="36" taper="0.064 1.414; 0.526 0.564; 0.689 0.972 0.828 2.634; 0.904 0.602 2.874 0.012"/>
      <events death="true"/>
      <burst time="0.145" count="15.875..21.45" interval="0.854"/>
      <burst time="0.4625" count="0.5" times="2" interval="0.506"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="1.1033334..2.3733335" rate="2.76"/>
      <bind parameter="dial" property="shape.radius" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing extra_wait="1.595"/>
      <emission rate="20" over_time="0.246 1.778; 0.342 1.386; 0.372 1.138; 0.53 1.94" wave="12"/>
      <life seconds="0.25" over_time="0.028 1.026; 0.616 0.16 -0.78 1.482; 0.88 0.856" start_age="0.351..0.769" start_age_over_time="0.507 1.972 -2.85 0.222; 0.603 1.334 -0.6 0.354; 0.85 0.166"/>
      <shape kind="circle" image="atlas.png"/>
      <launch spread="179.64" directions="15"/>
      <speed relative="true"/>
      <size each_frame="true"/>
      <rotation face="launch"/>
      <color palette="0.777 #fb1fe2eb"/>
      <channels end_alpha="0.091"/>
      <sprite image="atlas.png" filter="nearest" visible="false"/>
      <steering end="18.36" ease="0.316 0.969 2.628 -1.296"/>
      <drift_y end="-172..187.2"/>
      <collision response="stick"/>
      <burst time="0.08125" count="0.5"/>
      <burst count="9.675"/>
    </emitter>
  </effect>
  <effect name="random_65" seed="64" prewarm="0.491" period="2.45">
    <parameter name="dial" value="0.385"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing loop="true"/>
      <emission rate="33.625" per_loop="0.078..1.908" per_tick="1" per_tick_extra="1.2866666"/>
      <life seconds="0.89"/>
      <shape size="480 289" image="atlas.png" rect="134 487 52 19" scatter="130 60.6" places="40" height_over_time="0.303 1.712"/>
      <launch spread="2.88" over_time="0.046 306"/>
      <speed start="607..14"/>
      <size start="356.8" ease="0.164 0.337; 0.252 0.663; 0.771 0.668; 0.946 0.494 2.25 1.656" over_life="0.006 1.09 0.378 -1.77; 0.159 0.254 0.702 -0.768" each_frame="true"/>
      <height start="357.2" end="386..297.6" relative="true" over_time="0.1 0.228 -1.158 2.328; 0.258 0.818 0.186 -1.224; 0.858 0.824 1.896 -2.976"/>
      <rotation ease="0.958 0.123" acceleration="142.56" over_life="0.258 -140.4 -2.43 -2.694; 0.267 -10.08; 0.501 150.48 1.5 -2.046; 0.883 -205.2"/>
      <color over_life="0.707 #4566a739; 0.929 #6fc61c4d"/>
      <channels end_blue="0.077..0.402"/>
      <sprite image="atlas.png" blend="screen" flip_x="random" visible="false"/>
      <flipbook rows="2"/>
      <forces gravity="-468 -476" drag="1.02" speed_limit="417"/>
      <steering end="335.52" ease="0.402 0.895; 0.485 0.858; 0.923 0.588"/>
      <drift_x start="33.6"/>
      <drift_y start="143.2..388"/>
      <noise scroll="23.2 398.4"/>
      <stir scale="4930" hold="0.67" group="7"/>
      <collision groups="1 2 3 5 6 7"/>
      <trail kind="ribbon" rect="22 246 55 32"/>
      <bind parameter="dial" property="trail.width" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_66" period="8.97" priority="4">
    <parameter name="dial" value="0.412"/>
    <emitter name="&lt;e&amp;'&quot;0é>" layer="4" space="local">
      <emission rate="20" wave="9" chance="0.947"/>
      <life seconds="0.83375" start_age_over_time="0.332 1.738 0.69 -1.482; 0.598 1.754"/>
      <shape points="300 -26.4" image="atlas.png"/>
      <launch angle="79.2" spread="159.48" over_time="0.251 87.12 0.282 2.556; 0.285 -300.24; 0.322 66.96 -0.132 -1.938; 0.38 5.76 -0.828 -0.372" distance="71.2..4.4" end_distance="210"/>
      <speed start="744..296" relative="true"/>
      <size ease="0.224 0.094 -1.782 1.704; 0.233 0.022; 0.514 0.585 -2.712 -1.23; 0.676 0.894" clamp_ends="true"/>
      <height separate="true" ease="0.385 0.57; 0.554 0.161; 0.564 0.725 1.884 0.012; 0.864 0.807" over_life="0.357 1.606 2.844 2.16; 0.737 0.136" over_time="0.228 1.406 -1.542 1.746; 0.419 0.716; 0.615 1.076 1.494 2.454; 0.732 0.222"/>
      <color palette="0.416 #af24bb77; 0.612 #c105681e"/>
      <channels blue="0.609..0.825" alpha="0.553"/>
      <sprite image="atlas.png" blend="custom" flip_x="random"/>
      <flipbook frames="36" clips="6" fps="31.56" ends_particle="true"/>
      <forces wind="180.8 274.4" drag="5.17" radial="-726" orbit="334.08" speed_limit="484" true_arc="true"/>
      <steering ease="0.523 0.328 -2.052 -2.994"/>
      <drift_x start="73.6..157.6" end="156..-165.6" ease="0.553 0.076; 0.719 0.994; 0.792 0.628 0.09 -1.26"/>
      <drift_y end="352.8" relative="true"/>
      <stir on="true"/>
      <trail linger="3.21" color="0.229 #12ed94ea; 0.546 #679796e6; 0.717 #e1c0b825; 0.88 #01c040f2" rect="450 240 62 83"/>
      <burst time="0.075" count="2.975" interval="0.31"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_tick_extra="1.9933333"/>
      <life seconds="0.75375"/>
      <shape size="458 745" inner_radius="151.2" rotation="-99.72"/>
      <size ease="0.597 0.666; 0.909 0.308 -2.994 1.83"/>
      <sprite newest_behind="true"/>
      <forces wind="-326.4 175.2"/>
      <noise churn="0.624" scroll="57.6 169.6"/>
      <stir hold="0.044"/>
      <collision friction="0.862"/>
      <burst count="23.075" interval="1.618"/>
    </emitter>
    <vortex/>
    <collider position="-50.4 14.4" rotation="179.64" size="660 514" group="2"/>
    <collider shape="box"/>
  </effect>
  <effect name="random_67" priority="-3">
    <parameter name="dial" value="0.939"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="70">
      <timing extra_duration="4.29"/>
      <emission rate="31.375" per_loop="0.718" wave="3" chance="0.698" per_tick_extra="1.5333333"/>
      <life seconds="0.25" start_age="0.809..0.837" start_age_over_time="0.446 1.982; 0.778 1.176 -2.106 -0.372"/>
      <shape kind="line" inner_radius="298.8" rotation="-136.44" edge="true" per_loop="1.02..1.336"/>
      <launch aim="inward" angle="144.36..87.12" spread="80.64" distance="396..282"/>
      <speed ease="0.106 0.128 0.246 1.332; 0.477 0.964 2.256 2.952; 0.882 0.712; 0.912 0.741" over_life="0.255 0.302 -1.752 2.04; 0.256 1.962; 0.431 0.894; 0.767 1.404" over_time="0.741 1.362 -2.502 -1.878"/>
      <size start="60" stretch="0.1566"/>
      <height end="131.6" ease="0.046 0.06; 0.158 0.397 -0.246 0.192; 0.387 0.877" over_life="0.571 1.2; 0.976 1.704 2.706 0.198" over_time="0.654 0.556"/>
      <rotation end="303.12..275.76" ease="0.567 0.653 1.98 0.768" face="launch"/>
      <color over_life="0.765 #d303f903; 0.904 #dfe57c87" opacity="0.391 0.194"/>
      <channels end_red="0.299" end_green="0.309" alpha="0.126"/>
      <sprite rect="230 203 75 75; 475 19 11 62; 334 247 184 66" premultiply_image="true"/>
      <flipbook columns="7" clips="3" play="loop" fps="48.66"/>
      <forces gravity="-912 800" tangential="492" speed_limit="455"/>
      <steering end="345.24..115.92" sway="0.031 -14.8; 0.031 -13.6; 0.637 -89.6; 0.724 19.8" sway_length="859.42"/>
      <drift_x ease="0.585 0.925 -2.166 -1.77"/>
      <noise churn="2.016" scroll="-108.8 148"/>
      <stir scale="3875"/>
      <trail kind="trace" length="0.55262" points="14"/>
      <events death="true"/>
      <burst count="16.725..20.8" times="15" interval="0.11"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.99" rate="5.46" inherit_velocity="0.159" inherit_color="true"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" chance="0.432"/>
      <life seconds="0.25" over_time="0.881 1.58"/>
      <shape image="atlas.png" per_loop="1.498..1.136"/>
      <speed over_time="0.289 0.554 2.154 0.012; 0.47 1.89 1.758 -0.69; 0.636 0.668 -0.594 -2.418; 0.97 1.196"/>
      <size clamp_ends="true"/>
      <sprite image="atlas.png"/>
      <drift_x start="202.4"/>
      <noise scroll="-72.8 -169.6"/>
      <stir group="4"/>
      <trail linger="2.92"/>
      <burst time="1.0675" count="0.5" times="2"/>
      <bind parameter="dial" property="emission.per_tick_extra" factor="0.5..1.5"/>
    </emitter>
    <vortex position="-106.4 275.2" hold="0.707" group="5"/>
    <collider radius="67.2" group="2"/>
    <collider rotation="-176.76" length="394" points="386.4 67.2; -79.2 172.8; -76 -320.8; 5.6 -392.8" id="38"/>
    <collider position="350.4 162.4" size="244 222" points="272 67.2; -385.6 -120.8; 100 -88.8; -223.2 196.8"/>
  </effect>
  <effect name="random_68" seed="38" period="7.32">
    <parameter name="dial" value="0.93"/>
    <emitter name="&lt;e&amp;'&quot;0é>" space="local">
      <timing extra_duration="4.225"/>
      <emission rate="20" wave="2" per_distance="1.484"/>
      <life seconds="0.91875" over_time="0.23 0.934; 0.841 1.762 0.684 -2.208; 0.869 1.006; 0.883 0.296"/>
      <shape size="460 678" radius="153.6" inner_radius="97.2" image="atlas.png" rect="340 240 40 51" places="7"/>
      <launch over_time="0.035 -310.32 2.364 1.764; 0.073 -270 2.874 -0.252; 0.078 104.4; 0.298 -13.68" inherit_velocity="0.233" distance="110" end_distance="40.4"/>
      <speed start="126..865" ease="0.504 0.394 -0.858 0.324" over_life="0.249 1.302 -2.466 -1.518; 0.69 0.01; 0.963 0.878"/>
      <size ease="0.613 0.591" stretch="0.1528"/>
      <height end="91.6" over_time="0.076 1.656; 0.587 1.746 -0.12 0.498; 0.687 0.612"/>
      <rotation ease="0.516 0.334" relative="true" spin="-597.6..-148.32"/>
      <channels red="0.587..0.226" end_green="0.122..0.879" blue="0.025" end_blue="0.339" clamp_ends="true"/>
      <sprite image="atlas.png" rect="287 198 126 174; 360 412 129 139; 58 397 61 139"/>
      <flipbook columns="14" play="in_turn" fps="18.36" random_start="true"/>
      <forces gravity="-580 -96" true_arc="true"/>
      <drift_x relative="true"/>
      <drift_y ease="0.593 0.338 1.026 -0.3; 0.652 0.759; 0.844 0.382"/>
      <noise churn="2.984" scroll="16 377.6"/>
      <stir scale="925"/>
      <collision friction="0.767" radius="22.25" groups="3 5 7 8"/>
      <trail kind="trace" width="0.724" taper="0.869 0.772" rect="190 46 197 164"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.3533332..1.4366667" rate="0.6666667" inherit_velocity="0.143" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_tick_extra="0.39666665..2.9166667"/>
      <life seconds="0.25"/>
      <shape length="134" image="atlas.png" rect="348 467 155 40" by_radius="true"/>
      <launch angle="251.64"/>
      <color opacity="0.25 0.072 2.664 -2.952"/>
      <channels green="0.239..0.696" clamp_ends="true"/>
      <sprite image="atlas.png"/>
      <flipbook play="still"/>
      <drift_x start="-216" end="17.6..-326.4"/>
      <stir on="true"/>
      <trail linger="1.08"/>
    </emitter>
    <collider length="480" size="940 157" radius="175.6" points="-10.4 -335.2; 334.4 -389.6; -161.6 68; 71.2 -274.4"/>
  </effect>
  <effect name="random_69" seed="29" prewarm="0.19600001" priority="-2">
    <parameter name="dial" value="0.692"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.25" start_age="0.922..0.216"/>
      <shape scatter="16.4 108.4"/>
      <size over_time="0.108 0.072 1.482 1.344; 0.307 1.718; 0.639 0.788; 0.951 0.538 -0.81 2.652" each_frame="true"/>
      <color over_life="0.691 #1c99dc66"/>
      <channels red="0.758..0.734"/>
      <sprite visible="false"/>
      <drift_y ease="0.151 0.539; 0.937 0.031 1.794 -1.188"/>
      <events collision="true"/>
      <burst count="4.55"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="0.6666667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-26.4 -168">
      <timing extra_duration="1.645"/>
      <emission rate="20" per_loop="1.29..0.732" per_tick_extra="1.2766666"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <rotation over_life="0.651 170.64"/>
      <color opacity="0.033 0.995 -2.484 0.582"/>
      <channels end_red="0.196..0.723"/>
      <sprite image="atlas.png"/>
      <drift_x end="349.6"/>
      <stir on="true"/>
      <collision bounce="0.331"/>
    </emitter>
    <collider shape="circle" position="170.4 330.4" rotation="141.84" size="758 708" radius="2" id="49"/>
    <collider shape="circle" position="-308 105.6" rotation="-129.96" size="790 397" radius="68.4" id="86"/>
    <collider rotation="104.04" size="340 340" radius="86" points="-375.2 139.2; 306.4 250.4" group="6"/>
  </effect>
  <effect name="random_70" seed="93" prewarm="0.098000005" period="9.6">
    <parameter name="dial" value="0.488"/>
    <emitter name="&lt;e&amp;'&quot;0é>" space="local">
      <timing loop="true" pause="0.245"/>
      <emission rate="20" per_tick="3" per_distance="0.226" minimum="20" cap="1062"/>
      <life seconds="0.25"/>
      <shape length="442" radius="148.4" arc="311.4..91.08" rect="98 164 61 137" height_over_time="0.031 1.606" per_loop="1.608..1.508"/>
      <launch angle="203.76" turn="-58.32" distance="385.6"/>
      <size over_life="0.559 0.144 -1.356 0.348; 0.586 1.866 0.642 -2.442; 0.727 0.31" clamp_ends="true" each_frame="true"/>
      <height start="119.6..34.4"/>
      <rotation end="-311.04"/>
      <color opacity="0.293 0.943 1.248 -2.712; 0.425 0.801" palette="0.363 #5576dc57; 0.702 #3a200d1e"/>
      <sprite rect="359 470 98 24"/>
      <flipbook clips="6" fps="57.54" random_start="true"/>
      <forces gravity="-856 -534" radial="-230..-788" tangential="-828" speed_limit="826" groups="1 4 8"/>
      <drift_y end="176" ease="0.227 0.145; 0.254 0.185 0.126 2.118; 0.458 0.793; 0.761 0.261 1.878 -0.168"/>
      <noise scale="390.52" churn="3.264" over_life="0.613 0.182; 0.872 0.47 -0.612 1.038"/>
      <collision response="die" radius="25.6"/>
      <trail kind="trace" length="0.14078" taper="0.148 1.29; 0.298 0.524; 0.428 1.328; 0.561 0.318"/>
      <events death="true"/>
      <burst time="0.04125" count="0.5" interval="0.172"/>
      <burst count="20.125" times="11"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="53" layer="-2" space="local">
      <timing duration="5.25" loop="true" pause="1.65" extra_duration="4.88"/>
      <emission rate="86.625" per_loop="0.682..1.678" chance="0.751" per_distance="0.77"/>
      <life seconds="0.25" start_age="0.821..0.154"/>
      <shape by_radius="true" over_time="0.11 0.13; 0.141 1.568 2.676 -0.99; 0.321 0.954" height_over_time="0.009 1.768; 0.039 1.512 -0.894 0.84; 0.635 1.352 -0.888 2.79; 0.791 1.36 -0.288 -0.078"/>
      <launch spread="296.64" inherit_velocity="0.49"/>
      <speed end="482" ease="0.16 0.612 -1.74 -0.348; 0.554 0.313 -2.184 1.464; 0.671 0.174; 0.697 0.192 1.656 0.18" over_life="0.155 0.238 0.288 2.532; 0.234 1.176" over_time="0.469 0.988; 0.527 0.158"/>
      <size start="315.2" relative="true" over_life="0.087 0.12 -0.354 -2.028; 0.222 0.212; 0.525 1.374" mode="square"/>
      <rotation end="-38.16..-162" acceleration="-77.76"/>
      <color opacity="0.138 0.289 1.854 1.014"/>
      <channels red="0.662..0.981" green="0.304..0.108" end_blue="0.876" alpha="0.353" end_alpha="0.933..0.434" clamp_ends="true"/>
      <sprite blend="add"/>
      <flipbook columns="2" frames="7" clips="6" random_start="true"/>
      <forces drag="4.69" orbit="-215.28"/>
      <steering relative="true"/>
      <drift_x end="-339.2"/>
      <drift_y start="-60..132.8" ease="0.085 0.656"/>
      <trail length="0.06158" linger="7.32" taper="0.401 0.386 -1.068 -2.076" rect="432 262 170 21"/>
      <burst time="0.70375" count="1.1" times="13" interval="0.282"/>
      <bind parameter="dial" property="height.end" factor="0.5..1.5"/>
    </emitter>
    <attractor position="16 280.8" radius="499.2" kill_radius="16.5"/>
    <attractor strength="-438"/>
    <collider shape="polygon" position="88.8 102.4" size="584 843" radius="238.8" id="42"/>
    <collider shape="box" position="-259.2 -112.8" rotation="-76.68" size="257 744"/>
    <collider size="225 981" points="376 124.8; 115.2 -276.8" group="7"/>
  </effect>
  <effect name="random_71" prewarm="0.14299999">
    <parameter name="dial" value="0.886"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="0.48" extra_duration="1.24"/>
      <emission rate="20" per_loop="1.284..1.548" wave="3" per_tick="2" minimum="185"/>
      <life seconds="0.9425" shared="true"/>
      <shape radius="176.4" rect="427 352 32 82" by_radius="true" height_over_time="0.549 0.114 2.736 -2.472"/>
      <launch aim="inward" distance="329.2..160.4"/>
      <speed over_time="0.218 1.72 1.158 0.168; 0.963 0.546"/>
      <size relative="true" over_life="0.143 0.954; 0.518 1.094 -1.806 0.186; 0.726 1.046 -2.154 0.09; 0.811 1.396"/>
      <height separate="true" start="354.4" end="232..352.4" relative="true" over_life="0.331 1.86 0.306 2.79; 0.524 0.16 -0.288 1.044"/>
      <rotation start="79.92" end="-222.48..-284.4" ease="0.348 0.262 1.23 -2.97; 0.676 0.062; 0.835 0.09 1.32 -0.402" acceleration="717.12"/>
      <channels green="0.945" end_green="0.986..0.294"/>
      <sprite premultiply_color="true" filter="nearest" pivot="0.187 0.669" flip_x="always" newest_behind="true"/>
      <forces gravity="-860 -628" wind="-40 -345.6" radial="-442" orbit="17.28..-275.76"/>
      <steering ease="0.407 0.879; 0.743 0.162; 0.846 0.957" sway_length="600.04"/>
      <drift_y relative="true"/>
      <noise scale="295.72" scroll="77.6 -210.4" over_life="0.06 0.544 -0.426 0.726; 0.143 1.744 -1.398 -1.392; 0.81 1.668 -1.944 2.496"/>
      <stir speed="0.74"/>
      <collision bounce="0.675" radius="5.75" groups="1 3 6 8"/>
      <trail length="1.64954" points="30"/>
      <burst time="0.5275" count="0.5" times="12" interval="1.854"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="0.6666667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing extra_wait="0.435"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape places="25"/>
      <launch spread="25.92" directions="47" over_time="0.237 -21.6; 0.285 -105.84 -0.978 2.25; 0.847 172.8 1.464 -1.11"/>
      <size over_life="0.287 0.27; 0.349 0.072 2.382 -2.736; 0.57 0.488 1.71 -1.374; 0.819 0.248"/>
      <height start="83.2"/>
      <color opacity="0.299 0.71; 0.856 0.493; 0.943 0.869 0.396 -2.274; 0.997 0.418 2.004 -0.45"/>
      <channels green="0.385" clamp_ends="true"/>
      <flipbook rows="15" frames="47"/>
      <forces groups="2 3 7"/>
      <collision response="bounce"/>
      <events collision="true"/>
      <burst time="0.97875" count="10.775" times="4" interval="1.852"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" layer="-2">
      <timing pause="0.125"/>
      <emission rate="20" per_tick_extra="1.67"/>
      <life seconds="0.25"/>
      <shape length="240" image="atlas.png"/>
      <size end="278.4..82.4"/>
      <channels clamp_ends="true"/>
      <sprite image="atlas.png"/>
      <drift_y start="-272.8"/>
      <stir scale="1405"/>
      <burst time="0.71" count="15.9" interval="1.352"/>
    </emitter>
  </effect>
  <effect name="random_72" prewarm="0.742">
    <parameter name="dial" value="0.637"/>
    <emitter name="&lt;e&amp;'&quot;0é>" space="local">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" rect="334 268 106 40" rotation="-15.84" edge="true" places="37"/>
      <speed over_life="0.075 1.014; 0.749 1.93; 0.837 1.14 2.64 -1.806; 0.852 1.642"/>
      <size end="208.8"/>
      <height over_life="0.147 0.352; 0.308 0.494; 0.495 0.476 -0.966 -2.166; 0.888 1.102 -1.446 2.874" over_time="0.301 1.478; 0.396 0.904; 0.974 1.632"/>
      <channels green="0.307"/>
      <sprite image="atlas.png" destination="alpha"/>
      <forces tangential="-210"/>
      <drift_x ease="0.818 0.14 -0.276 0.318; 0.891 0.049"/>
      <drift_y ease="0.275 0.319; 0.506 0.759 -0.738 -2.256; 0.593 0.108; 0.864 0.415"/>
      <stir on="true" hold="0.315"/>
      <trail width="0.058"/>
      <burst time="0.735" count="0.5" times="8" interval="0.144"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="4.08"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="0.51666665" rate="0.6666667"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing delay="0.225625" extra_wait="4.945" extra_duration="4.395"/>
      <emission rate="36.875" over_time="0.287 1.388 -0.9 -1.188; 0.762 1.75" wave="10" per_tick_extra="0.13333334..2.9933333" per_distance="0.592"/>
      <life seconds="0.25"/>
      <shape size="800 98" arc="145.08" rect="176 493 189 182" rotation="104.4" edge="true"/>
      <launch angle="250.2" over_time="0.04 290.88 1.098 -1.458; 0.066 -243.36; 0.717 299.52 2.616 0.804"/>
      <speed start="34"/>
      <size start="244.8..80.4" over_life="0.497 0.156 2.37 -0.672" stretch="0.1454"/>
      <rotation start="-26.64" ease="0.261 0.169 0.042 2.184" over_life="0.292 -267.12 0.366 -1.674; 0.41 -15.84 0.468 -0.744" face="travel"/>
      <channels red="0.038" green="0.096..0.312" end_blue="0.235..0.313" end_alpha="0.371"/>
      <sprite premultiply_image="true" filter="nearest" pivot="0.893 0.569" snap="true"/>
      <flipbook columns="5" clips="7" play="still" fps="2.58"/>
      <forces drag="9.8..2.02" true_arc="true"/>
      <steering end="249.84" ease="0.126 0.109" sway="0.201 31.4 2.508 -2.994; 0.603 -23.4; 0.777 62"/>
      <drift_x start="124"/>
      <drift_y ease="0.014 0.071 0.798 -1.776; 0.166 0.536 0.444 1.164; 0.962 0.531" relative="true"/>
      <noise scroll="54.4 -362.4"/>
      <stir speed="0.2..0.076" scale="1005"/>
      <collision bounce="0.716"/>
      <trail linger="9.75" points="59" taper="0.052 1.808; 0.595 1.308; 0.695 0.858; 0.968 0.58 -2.406 -0.132" color="0.182 #6b6c7d92" rect="236 433 67 156"/>
      <burst count="17.25"/>
      <burst time="0.3425" count="18.25" interval="1.292"/>
      <bind parameter="dial" property="noise.strength" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_73" prewarm="0.996" period="0.78" priority="1">
    <parameter name="dial" value="0.903"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" per_tick="3" cap="756"/>
      <life seconds="0.25"/>
      <shape rect="110 336 174 55" scatter="13 32.8"/>
      <launch turn="131.4" over_time="0.089 128.88; 0.494 -30.96; 0.924 323.28 2.094 -0.924"/>
      <height over_time="0.544 1.864 1.05 0.234; 0.568 1.716 2.436 -1.584; 0.582 1.756 0.852 2.19"/>
      <rotation end="331.92..246.96"/>
      <sprite rect="480 145 59 150; 133 464 181 198; 189 227 96 88; 152 217 15 117" flip_x="always"/>
      <flipbook frames="22"/>
      <forces tangential="222" true_arc="true" groups="1 2 3 4 5 7 8"/>
      <steering end="197.64" ease="0.629 0.702; 0.99 0.496"/>
      <drift_x ease="0.08 0.508; 0.097 0.734; 0.246 0.504 0.102 -0.408"/>
      <burst count="0.5" interval="0.272"/>
    </emitter>
  </effect>
  <effect name="random_74" prewarm="0.92200005" period="2.02">
    <parameter name="dial" value="0.247"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="4.69"/>
      <emission rate="20"/>
      <life seconds="0.25" over_time="0.005 1.66 0.432 -0.57; 0.531 1.172 2.952 -0.222"/>
      <shape image="atlas.png" by_radius="true"/>
      <launch inherit_velocity="0.267"/>
      <size mode="percent"/>
      <height start="80.4..106.4"/>
      <rotation ease="0.029 0.294 1.02 -2.298; 0.069 0.189; 0.581 0.941 1.716 -1.848; 0.642 0.472"/>
      <sprite image="atlas.png"/>
      <flipbook clips="6"/>
      <steering sway_length="155.53"/>
      <trail points="22" color="0.075 #7946c757; 0.319 #ea087931"/>
      <burst time="0.01625" count="0.5" times="12"/>
      <burst time="0.745" count="0.5" times="2" interval="0.666"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing duration="3.14" extra_wait="1.165"/>
      <emission rate="110.5" per_loop="0.392..1.532"/>
      <life seconds="0.09875" start_age="0.716" start_age_over_time="0.19 0.19; 0.31 1.096 2.64 -0.282; 0.365 1.154"/>
      <shape size="660 660" radius="84.8" inner_radius="160.4" arc="25.56" rotation="109.44" edge="true" by_radius="true" squash="1.376" scatter="96.6 42.4" over_time="0.145 0.418 -0.312 -1.374; 0.591 0.07; 0.86 0.358 -1.536 0.09"/>
      <launch distance="111.6..280.4"/>
      <speed end="327" ease="0.051 0.256 -2.244 -2.64; 0.294 0.585; 0.691 0.668; 0.939 0.009" over_life="0.921 1.422 -1.08 1.65"/>
      <size relative="true" stretch="0.0186"/>
      <height separate="true" start="354" over_life="0.033 1.15 -2.628 0.99; 0.244 0.704 -3 -0.168; 0.986 0.208" over_time="0.593 1.602; 0.778 1.706 2.526 -2.01; 0.801 1.958"/>
      <rotation start="-112.68" ease="0.323 0.192; 0.718 0.193"/>
      <color opacity="0.407 0.951; 0.712 0.898; 0.898 0.574"/>
      <channels end_alpha="0.805"/>
      <sprite flip_x="random" flip_y="random" newest_behind="true"/>
      <flipbook clips="6"/>
      <forces wind="383.2 116" speed_limit="94"/>
      <steering relative="true" sway="0.143 -90.2 0.582 1.53; 0.853 91.6; 0.856 -1.4" sway_length="406"/>
      <drift_x end="344" ease="0.203 0.568 0.144 2.946"/>
      <drift_y start="228..-197.6"/>
      <noise strength="264.4" churn="2.908"/>
      <stir hold="0.52"/>
      <collision response="die" bounce="0.993" friction="0.515"/>
      <trail linger="6.39" color="0.955 #340feae6"/>
      <burst count="17.25..3.6" interval="0.544"/>
      <burst count="7.25..6.875"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="3.3333333" inherit_color="true"/>
      <bind parameter="dial" property="launch.spread" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" space="local">
      <timing duration="6.27"/>
      <emission rate="20" per_loop="0.976..0.732" per_tick="3" per_distance="0.73"/>
      <life seconds="0.25" start_age_over_time="0.642 1.904 1.368 2.61; 0.648 1.986"/>
      <shape inner_radius="210.4" arc="111.96..132.48" rotation="-20.88" squash="1.43" over_time="0.91 0.718 0.732 -2.958; 0.924 1.256 0.438 -0.03; 0.988 0.356"/>
      <launch spread="24.48" distance="87.2..91.6"/>
      <speed end="242" over_life="0.671 0.546"/>
      <size end="79.6" mode="percent"/>
      <height separate="true" start="316.4" relative="true"/>
      <rotation acceleration="604.8"/>
      <color over_life="0.296 #8f961eb9"/>
      <channels end_red="0.217" blue="0.56" end_blue="0.448"/>
      <sprite blend="none" source="1-behind" destination="1-source"/>
      <flipbook columns="11" frames="17"/>
      <forces wind="-96.8 -228" speed_limit="764" true_arc="true" groups="1 2 7 8"/>
      <drift_x start="240.8..-25.6"/>
      <drift_y ease="0.438 0.114; 0.582 0.166; 0.761 0.239 1.944 -2.226"/>
      <noise strength="390" churn="0.064"/>
      <collision bounce="0.562" friction="0.347" radius="36.65"/>
      <trail length="1.34264" linger="8.63" width="0.652" taper="0.514 0.1; 0.583 1.538; 0.942 1.646 -2.046 1.35"/>
      <events collision="true"/>
      <burst count="13.15" times="12"/>
      <burst count="0.5" times="3"/>
    </emitter>
    <vortex position="-210.4 -292.8" group="4"/>
    <vortex speed="8.04" scale="881" hold="0.573" group="5"/>
    <attractor position="-324 -11.2" group="3"/>
    <attractor strength="-2148" radius="69" kill_radius="35.9"/>
    <collider position="-107.2 235.2" radius="149.6" group="4"/>
  </effect>
  <effect name="random_75" priority="-2">
    <parameter name="dial" value="0.829"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" chance="0.934"/>
      <life seconds="0.695..0.06"/>
      <shape radius="270.8" image="atlas.png" rect="118 253 115 171" scatter="158.8 142.8"/>
      <rotation over_life="0.031 -136.08 0.378 0.624; 0.336 -280.8; 0.36 -233.28 -1.038 0.54; 0.478 292.32 -1.422 2.244"/>
      <channels end_alpha="0.153" clamp_ends="true"/>
      <sprite image="atlas.png"/>
      <forces radial="-46"/>
      <drift_x ease="0.07 0.216; 0.334 0.615 2.748 -0.534; 0.472 0.959 1.614 2.736; 0.61 0.979"/>
      <collision radius="18.05"/>
      <burst time="0.96625" count="0.5" times="15"/>
      <burst time="0.7025" count="0.5" interval="1.966"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.62"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="2.59" rate="1.24" inherit_velocity="0.694" inherit_color="true" inherit_size="true"/>
      <bind parameter="dial" property="size.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25" start_age="0.043"/>
      <shape rect="252 352 22 9" over_time="0.148 0.384; 0.49 0.134"/>
      <launch inherit_velocity="0.173" distance="371.2..19.6"/>
      <size ease="0.074 0.69; 0.155 0.675; 0.436 0.731 -1.368 1.494; 0.871 0.014 2.358 -2.166"/>
      <channels green="0.393..0.289"/>
      <sprite premultiply_color="true" pivot="0.877 0.468"/>
      <flipbook clips="3"/>
      <forces speed_limit="717"/>
      <steering sway="0.265 17.4; 0.61 -28.2 1.656 2.754; 0.761 -11.8"/>
      <noise churn="0.072"/>
      <collision friction="0.751"/>
      <burst count="2.925" interval="1.018"/>
      <burst count="15.1..20.25" interval="1.45"/>
    </emitter>
  </effect>
  <effect name="random_76" seed="28" prewarm="0.651">
    <parameter name="dial" value="0.517"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_wait="2.28"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <launch aim="inward" angle="40.68"/>
      <height start="49.2"/>
      <channels red="0.537" end_green="0.672..0.302"/>
      <sprite image="atlas.png"/>
      <flipbook frames="58"/>
      <forces radial="878" orbit="-335.52"/>
      <steering ease="0.936 0.54" relative="true"/>
      <drift_y end="332..116"/>
      <trail linger="1.22"/>
      <burst count="0.5" interval="1.348"/>
      <burst count="23.175..2.825"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="0.51666665" rate="3.1466668" inherit_velocity="0.083"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="0.51666665" rate="5.726667" inherit_velocity="0.42"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" id="64" offset="-116.8 244">
      <timing duration="2.67" pause="2.11" extra_wait="0.12" extra_duration="0.805"/>
      <emission rate="20" over_time="0.119 0.442; 0.684 1.33; 0.762 0.972 -2.088 0.948" chance="0.405"/>
      <life seconds="0.85" start_age_over_time="0.304 0.642" shared="true"/>
      <shape kind="ellipse" length="507" image="atlas.png" rotation="-53.64" squash="0.304" scatter="100.6 78.6" per_loop="0.592..0.594"/>
      <launch aim="inward" spread="145.08" directions="40" inherit_velocity="0.159" distance="224.8"/>
      <speed start="131..752" relative="true"/>
      <size over_life="0.56 0.876; 0.591 0.758 1.704 2.544; 0.633 0.27 -0.846 1.608; 0.779 1.708 2.622 -1.278" mode="square" each_frame="true"/>
      <height end="210.4..55.6" over_life="0.729 1.872"/>
      <rotation start="144.36..154.8" end="278.64..-143.28" spin="-688.32..214.56" face="travel"/>
      <color over_life="0.194 #e877cdd5; 0.209 #fdba58a8; 0.295 #4ff0249c"/>
      <channels end_green="0.314..0.94" end_blue="0.574" end_alpha="0.197"/>
      <sprite image="atlas.png" source="1-behind" premultiply_image="true" filter="nearest" pivot="0.758 0.607"/>
      <flipbook columns="15" frames="32" play="back_and_forth" fps="52.68"/>
      <forces gravity="676 322" drag="5.63..1.88" groups="1 2 3 4 5 6"/>
      <steering sway="0.291 -53.4 -0.606 1.674; 0.415 -89.4; 0.595 -32.8 -2.61 -0.234; 0.919 -35.2 -2.052 -2.136" sway_length="99.1"/>
      <drift_x end="166.4..-121.6"/>
      <drift_y start="-5.6..165.6" end="-245.6..-88.8" relative="true"/>
      <noise strength="172" scale="65.83" scroll="4 77.6"/>
      <collision radius="21.75" groups="6 7 8"/>
      <trail points="40"/>
      <burst time="0.58875" count="0.5" times="9" interval="0.66"/>
      <burst count="2.75"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="2.2333333..3.1133335" rate="5.2533336"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" layer="3">
      <timing pause="1.205"/>
      <emission rate="133.75" wave="3" per_tick="1" per_tick_extra="2.01" cap="836"/>
      <life seconds="0.25"/>
      <shape length="334" points="-47.2 -385.6; 166.4 59.2; -106.4 192; 340.8 38.4" image="atlas.png" rect="12 261 35 129"/>
      <launch spread="220.68" turn="127.44"/>
      <speed start="301" ease="0.197 0.666 -2.664 1.722" over_life="0.284 1.724; 0.297 0.46 2.562 0.672; 0.512 0.072"/>
      <size start="138"/>
      <height over_life="0.312 0.362; 0.707 0.624 -1.986 0.762" over_time="0.008 1.946 -2.574 -2.928; 0.22 0.502; 0.667 1.352 0.858 -0.336; 0.759 1.578"/>
      <rotation acceleration="-478.08"/>
      <color opacity="0.28 0.074"/>
      <channels end_green="0.294" alpha="0.204" end_alpha="0.42..0.914"/>
      <sprite image="atlas.png" source="1-source" pivot="0.772 0.013"/>
      <flipbook columns="6" play="loop" ends_particle="true"/>
      <forces gravity="-2 334" wind="105.6 -151.2" drag="5.65" speed_limit="48"/>
      <steering sway="0.005 -23.4 2.436 1.2; 0.489 -13.8 1.902 -1.074; 0.938 78.8" sway_length="673.3"/>
      <drift_x end="-124..373.6"/>
      <drift_y start="-140..-389.6" ease="0.696 0.764" relative="true"/>
      <noise scale="16.455" scroll="223.2 -208"/>
      <stir speed="-1.504..1.972" hold="0.585" group="6"/>
      <collision friction="0.62" groups="1 6"/>
      <trail linger="6.93" taper="0.029 1.45" rect="117 335 161 162"/>
      <burst time="1.115" count="12.175" interval="0.496"/>
      <bind parameter="dial" property="shape.radius" factor="0.5..1.5"/>
      <bind parameter="dial" property="trail.width" factor="0.5..1.5"/>
    </emitter>
    <vortex speed="14.16"/>
    <collider position="-115.2 155.2" rotation="-48.6" length="1718" points="-274.4 -72; -200.8 137.6"/>
    <collider shape="circle" position="-77.6 -337.6" radius="94" points="-76.8 256" id="86"/>
  </effect>
  <effect name="random_77" prewarm="0.565">
    <parameter name="dial" value="0.524"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="1.79" extra_duration="0.63"/>
      <emission rate="20" over_time="0.256 1.862; 0.865 0.132 2.868 -1.782" per_loop="1.954..0.468" wave="3" chance="0.955"/>
      <life seconds="0.0275" start_age="0.535..0.893"/>
      <shape rotation="34.2" places="20"/>
      <launch over_time="0.182 -275.76; 0.639 294.48; 0.723 -326.88"/>
      <speed end="338..506"/>
      <size ease="0.775 0.409; 0.788 0.1" mode="square"/>
      <height separate="true" start="337.6" ease="0.355 0.541 -0.618 -0.042"/>
      <rotation start="22.68" end="-76.32..-305.28"/>
      <channels green="0.319" end_alpha="0.053..0.082"/>
      <sprite rect="177 77 141 7; 445 314 26 160; 234 462 56 128" blend="none" source="1-alpha" pivot="0.236 0.303" flip_y="always"/>
      <flipbook frames="49" ends_particle="true"/>
      <forces speed_limit="718" true_arc="true"/>
      <steering end="14.76" ease="0.373 0.791 -0.03 -0.72; 0.713 0.121 -2.892 -1.578" sway_length="616.87"/>
      <drift_x start="-81.6"/>
      <drift_y start="394.4..78.4" end="-303.2..117.6" ease="0.076 0.617 2.178 1.656; 0.355 0.557; 0.407 0.962 1.08 1.98; 0.942 0.663 -1.686 -0.204"/>
      <noise scroll="-343.2 -228"/>
      <stir hold="0.965"/>
      <collision bounce="0.041" friction="0.325"/>
      <trail kind="trace" length="1.96832" linger="0.41" width="1.084" color="0.575 #a75d646d; 0.94 #e0f285df" rect="478 385 133 96"/>
      <burst time="0.02" count="0.5" times="9"/>
      <burst time="0.45625" count="0.55" times="18" interval="1.364"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="1.5666667" inherit_size="true"/>
      <bind parameter="dial" property="trail.width" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape size="309 391" image="atlas.png"/>
      <launch angle="45.72..165.96" over_time="0.365 -16.56; 0.773 140.4 -2.766 0.054" end_distance="324.8"/>
      <size over_life="0.658 1.298 0.66 -2.232; 0.661 1.108; 0.725 0.234"/>
      <channels end_blue="0.357..0.018"/>
      <sprite image="atlas.png"/>
      <forces speed_limit="25"/>
      <steering ease="0.226 0.415 -1.38 2.802; 0.234 0.304; 0.811 0.617"/>
      <collision radius="29.95"/>
      <trail length="1.1981"/>
      <burst time="0.6075" count="5.725..3.7" interval="0.324"/>
    </emitter>
    <vortex scale="774"/>
    <attractor strength="-870" kill_radius="97.4"/>
    <collider shape="circle" position="-268.8 -268.8" radius="24" group="6"/>
  </effect>
  <effect name="random_78" prewarm="0.559" period="4.79">
    <parameter name="dial" value="0.067"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="239.2 131.2">
      <emission rate="20" per_tick_extra="1.2633334..0.8" minimum="197"/>
      <life seconds="0.25" start_age="0.027"/>
      <shape inner_radius="295.2" image="atlas.png" rotation="138.24" height_over_time="0.335 0.382 -2.376 -0.3; 0.457 0.638 -2.184 0.132"/>
      <speed ease="0.059 0.61; 0.345 0.267 -0.174 0.54; 0.629 0.005; 0.633 0.516 2.292 2.082" over_life="0.093 1.588 2.964 1.056; 0.231 1.322; 0.356 0.57 -1.374 2.436; 0.371 1.322 -1.908 2.238"/>
      <size over_life="0.207 1.932 0.42 -2.736; 0.347 0.17; 0.918 1.592" clamp_ends="true" each_frame="true"/>
      <height separate="true" end="289.6..185.2" ease="0.286 0.352 0.504 -2.88; 0.656 0.218 0.924 -0.588; 0.659 0.614 1.836 -1.308" over_life="0.577 1.372; 0.72 1.392" over_time="0.216 1.364 0.702 0.606; 0.572 0.238 0.186 -0.48; 0.657 1.894 -2.976 -2.532; 0.795 0.248"/>
      <rotation spin="256.32" acceleration="66.24"/>
      <color over_life="0.036 #02fe3f20; 0.591 #baa53a51; 0.767 #81c17808"/>
      <channels green="0.921..0.159" end_blue="0.97..0.218"/>
      <sprite image="atlas.png"/>
      <flipbook frames="16" clips="6"/>
      <forces gravity="-468 160" orbit="-142.56..281.52"/>
      <steering sway_length="646.57"/>
      <drift_x ease="0.185 0.005 2.4 -0.456; 0.702 0.965 -2.58 -1.824"/>
      <drift_y ease="0.939 0.753 1.128 -2.232"/>
      <noise scale="373.535" scroll="149.6 365.6" over_life="0.089 1.33 -1.11 -2.436; 0.505 0.54 0.774 -1.08; 0.572 1.758 -0.978 1.65"/>
      <stir scale="2965" hold="0.468" group="6"/>
      <collision bounce="0.462" friction="0.854"/>
      <trail length="1.57034" points="45" width="1.354" taper="0.352 1.836 1.602 1.908; 0.448 1.272; 0.638 0.43 0.804 -1.914; 0.912 0.416 2.466 2.64" color="0.839 #e7416b24"/>
      <burst time="0.86625" count="18.325"/>
    </emitter>
    <vortex speed="18.9" group="5"/>
    <vortex position="-238.4 379.2" speed="-14.16" scale="775" hold="0.613" group="6"/>
  </effect>
  <effect name="random_79" seed="6" prewarm="0.269" period="6.51">
    <parameter name="dial" value="0.998"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="20" offset="381.6 -382.4" layer="-3">
      <timing duration="4.89"/>
      <emission rate="20" per_loop="1.61" wave="10" per_tick="3"/>
      <life seconds="1.0725..0.22875"/>
      <shape arc="3.24..67.68" per_loop="0.31"/>
      <launch spread="8.28" turn="91.44" over_time="0.648 116.64 -2.586 1.11"/>
      <speed ease="0.215 0.538"/>
      <size mode="square" clamp_ends="true" stretch="0.1744"/>
      <height end="232.8..263.6"/>
      <rotation end="324..237.6" spin="178.56..182.88" acceleration="522.72"/>
      <color opacity="0.494 0.957; 0.982 0.518 -2.04 -1.296" palette="0.391 #3cbc37a6"/>
      <channels green="0.301..0.766" alpha="0.161..0.767" end_alpha="0.437..0.929"/>
      <sprite rect="26 267 79 128; 63 469 153 45; 47 113 46 188" blend="mod" source="source" filter="nearest" pivot="0.562 0.278"/>
      <forces wind="-321.6 -189.6" tangential="552" orbit="24.48"/>
      <steering sway_length="564.4"/>
      <drift_x end="63.2..-57.6"/>
      <drift_y end="-356.8"/>
      <noise scale="138.51" churn="4"/>
      <collision bounce="0.765" groups="1 2 5 7"/>
      <trail width="1.442"/>
      <burst time="1.00875" count="0.5" interval="0.212"/>
    </emitter>
    <vortex position="300.8 -251.2" scale="253" hold="0.436" group="6"/>
    <vortex position="349.6 4.8" scale="363" hold="0.106"/>
    <attractor strength="-1806" radius="53.4"/>
    <attractor kill_radius="51.1" group="5"/>
  </effect>
  <effect name="random_80" prewarm="0.198" period="4.25">
    <parameter name="dial" value="0.326"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20" wave="9" minimum="198"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" squash="1.18"/>
      <size over_life="0.24 1.38 -1.272 -1.512; 0.569 0.72; 0.752 1.778" between_draws="true"/>
      <color over_life="0.079 #275521c8; 0.157 #3b548749; 0.351 #6ed04c8a"/>
      <channels clamp_ends="true"/>
      <sprite image="atlas.png" source="alpha"/>
      <forces groups="1 3 4 5 6 7"/>
      <steering sway_length="13.96"/>
      <drift_x start="-135.2..-119.2"/>
      <trail points="45"/>
      <burst time="0.35375" count="0.5" times="15"/>
      <burst time="0.04625" count="15.6"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="3.5333333" rate="0.6666667" inherit_velocity="0.211" inherit_color="true" inherit_size="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="collision" count="1.1433333" rate="0.12"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="30.125"/>
      <life seconds="0.25"/>
      <shape radius="275.2" image="atlas.png"/>
      <speed end="189..652" relative="true"/>
      <sprite image="atlas.png" destination="1-behind" pivot="0.038 0.076"/>
      <steering ease="0.553 0.298 -0.9 -1.752; 0.604 0.415 2.67 1.8; 0.682 0.643; 0.873 0.482"/>
      <drift_x end="221.6..-39.2"/>
      <drift_y ease="0.244 0.356; 0.817 0.793 -2.34 -1.668"/>
      <events death="true"/>
      <burst time="0.95875" count="0.5" times="15" interval="1.614"/>
      <burst count="0.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="55.5" per_distance="0.912"/>
      <life seconds="0.25"/>
      <shape image="atlas.png" over_time="0.095 0.184; 0.317 0.31"/>
      <launch distance="342.8"/>
      <speed relative="true" over_time="0.269 1.988; 0.332 1.344; 0.659 0.136 1.482 0.18; 0.866 1.622 -0.984 2.91"/>
      <height relative="true"/>
      <color opacity="0.083 0.327; 0.352 0.494 2.292 0.804; 0.534 0.937 -3 1.374; 0.651 0.877 -2.322 0.72"/>
      <sprite image="atlas.png"/>
      <trail length="1.92278" width="1.996"/>
      <burst count="0.5"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_81" prewarm="0.775">
    <parameter name="dial" value="0.313"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="2.53"/>
      <emission rate="20" chance="0.52"/>
      <life seconds="0.25" start_age="0.245..0.525"/>
      <shape length="963" image="atlas.png"/>
      <speed start="733"/>
      <color palette="0.32 #d2a2774f; 0.618 #a62e5541"/>
      <sprite image="atlas.png" blend="none"/>
      <flipbook play="loop" fps="4.08"/>
      <stir group="6"/>
      <trail kind="trace" points="28"/>
      <burst count="0.775..10.175" times="12" interval="0.672"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="0.51666665" rate="0.6666667" inherit_size="true"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="36.8 -191.2">
      <timing delay="0.14" extra_duration="3.8"/>
      <emission rate="20" wave="15" per_distance="0.408"/>
      <life seconds="0.25" over_time="0.319 1.866 0.786 0.192; 0.481 1.93; 0.559 0.254; 0.909 0.856 1.008 0.918"/>
      <shape kind="ring" length="416" size="665 539" points="388 -258.4; 291.2 -243.2; 260 -340.8; 287.2 -219.2" image="atlas.png" rect="488 441 108 199" squash="0.064" places="3" height_over_time="0.318 0.418 -2.796 -0.918; 0.883 0.272"/>
      <launch turn="78.12" end_distance="379.6..61.2"/>
      <speed over_life="0.248 1.48; 0.808 0.276 -2.004 -0.288"/>
      <size over_time="0.313 0.228 -2.928 -2.574; 0.92 0.904 2.958 0.426" clamp_ends="true"/>
      <height end="219.2..56.4" ease="0.052 0.069 -0.09 -2.31; 0.194 0.268; 0.733 0.236 -1.584 0.99; 0.841 0.056"/>
      <rotation start="-69.84" over_life="0.365 -291.6 2.274 -2.1; 0.58 -92.16 -1.782 1.068; 0.779 141.84 0.816 0.918"/>
      <channels end_green="0.847" blue="0.347" alpha="0.045..0.017" end_alpha="0.686" clamp_ends="true"/>
      <sprite image="atlas.png" blend="none" destination="1-source"/>
      <flipbook columns="3" rows="12" ends_particle="true"/>
      <forces wind="-144.8 -289.6" drag="6.85" tangential="500..-758"/>
      <drift_x start="294.4..274.4" end="-34.4"/>
      <drift_y end="388.8..352.8"/>
      <noise scroll="-8.8 -105.6"/>
      <stir hold="0.972"/>
      <collision friction="0.703"/>
      <trail length="1.54262" taper="0.344 0.6; 0.512 0.654 -0.348 -2.25; 0.816 0.796 2.724 1.182; 0.942 1.802" rect="327 353 99 97"/>
      <events collision="true"/>
      <burst time="0.6225" count="0.5" times="12"/>
      <bind parameter="dial" property="launch.spread" factor="0.5..1.5"/>
    </emitter>
    <vortex position="-191.2 129.6" scale="356" hold="0.495"/>
    <attractor position="92 264"/>
    <attractor position="-132.8 105.6" strength="666" radius="332.4"/>
    <collider position="62.4 -112" rotation="-86.04" length="1536" size="318 451" radius="367.2"/>
    <collider shape="circle" radius="202.8" points="375.2 220.8; 76.8 88.8"/>
    <collider shape="circle" rotation="-93.24" length="1678" radius="224" group="5"/>
  </effect>
  <effect name="random_82" seed="84" period="6.2">
    <parameter name="dial" value="0.885"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="53.6 315.2">
      <timing extra_wait="1.37"/>
      <emission rate="75.625" over_time="0.133 1.582; 0.253 0.702; 0.329 0.73; 0.683 0.354" on_tick="true" per_tick="1" minimum="90"/>
      <life seconds="0.125..0.8025" start_age_over_time="0.118 0.48; 0.442 0.938 2.202 1.71; 0.472 1.406 -2.766 2.724; 0.477 1.75"/>
      <shape kind="circle" radius="20.8" inner_radius="67.2" rotation="-5.76" by_radius="true" scatter="102.4 185.2"/>
      <launch angle="278.28" directions="53"/>
      <speed start="408"/>
      <size start="102.8" relative="true"/>
      <rotation start="151.2..122.04" spin="-571.68..-142.56" over_life="0.211 311.76 -0.48 -0.672; 0.789 -19.44; 0.927 -329.76"/>
      <color over_life="0.136 #29558604; 0.165 #4aec5afa; 0.324 #e983051b" opacity="0.583 0.191 -0.246 -0.438; 0.621 0.449; 0.622 0.936 0.51 -2.088"/>
      <channels red="0.846..0.69" green="0.104" end_green="0.562" alpha="0.414..0.868"/>
      <flipbook columns="12" rows="8" clips="6" fps="20.28"/>
      <drift_x relative="true"/>
      <noise churn="3.744"/>
      <stir scale="3185"/>
      <trail linger="6.36" points="63" width="0.146" taper="0.282 1.4; 0.464 0.514; 0.699 0.442 2.406 1.668"/>
      <events death="true"/>
      <burst count="0.5" times="19" interval="0.492"/>
      <bind parameter="dial" property="forces.tangential" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_83" prewarm="0.59000003" period="7.75" priority="-3">
    <parameter name="dial" value="0.818"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-376.8 63.2" layer="3">
      <timing loop="true"/>
      <emission rate="112" chance="0.227"/>
      <life seconds="0.3525" over_time="0.062 1.486; 0.494 0.836 -2.778 -0.186; 0.7 1.49 -0.342 -2.508"/>
      <shape arc="155.52" image="atlas.png" rotation="-113.04" by_radius="true" per_loop="0.022"/>
      <launch angle="329.4" inherit_velocity="0.006" end_distance="161.2..354"/>
      <size end="390.4" over_time="0.083 0.24; 0.731 0.46" clamp_ends="true" stretch="0.1628"/>
      <rotation start="-38.52" over_life="0.661 8.64; 0.766 -206.64; 0.938 174.96; 0.963 -24.48 -0.648 0.072"/>
      <color over_life="0.074 #cc9126ae; 0.667 #058860aa"/>
      <channels end_red="0.775..0.096"/>
      <sprite image="atlas.png" source="source" pivot="0.686 0.225" snap="true"/>
      <flipbook frames="19" fps="49.68"/>
      <forces radial="-50..144" orbit="69.12" speed_limit="458" groups="1 2 7 8"/>
      <drift_y ease="0.565 0.306 0.03 -1.596; 0.761 0.686 2.868 -0.696; 0.825 0.064 -0.222 -2.82"/>
      <noise strength="16"/>
      <collision bounce="0.364" friction="0.485" radius="2.85"/>
      <trail kind="trace" length="1.77428" taper="0.127 0.654" color="0.281 #350c52e4; 0.393 #945913ca; 0.567 #b1bb4d6b; 0.964 #affd30a7"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="life" count="0.51666665" rate="0.6666667"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="183.2 235.2">
      <timing extra_duration="2.335"/>
      <emission rate="20" wave="9"/>
      <life seconds="0.25"/>
      <shape kind="line" radius="59.2" image="atlas.png" rotation="-114.48" scatter="163.4 44.8"/>
      <speed over_life="0.435 0.502"/>
      <size start="370..266" over_life="0.353 1.92 -1.524 2.394; 0.562 0.484 2.49 2.85"/>
      <height over_life="0.117 1.192 -1.866 1.686; 0.298 0.748 -2.52 2.796"/>
      <color opacity="0.49 0.373 -2.322 -2.454"/>
      <channels alpha="0.727"/>
      <sprite image="atlas.png"/>
      <flipbook rows="12"/>
      <steering relative="true"/>
      <trail length="1.7822"/>
      <burst time="0.00875" count="0.5" times="13"/>
    </emitter>
  </effect>
  <effect name="random_84" seed="11" prewarm="0.725" period="8.42" priority="-2">
    <parameter name="dial" value="0.586"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing duration="8.27" loop="true"/>
      <emission rate="86.875" over_time="0.289 1.904 -0.924 -1.512; 0.52 1.266" chance="0.673" per_tick_extra="3.0733333..1.7266667" per_distance="1.134"/>
      <life seconds="1.23625..0.6275" start_age_over_time="0.411 0.612 -1.626 0.486; 0.523 1.984"/>
      <shape size="564 678" points="-235.2 264.8; 213.6 87.2" image="atlas.png" rect="2 406 43 56" rotation="3.24" height_over_time="0.048 0.688 1.338 -0.924; 0.418 1.234 2.124 -2.076; 0.616 0.808 1.8 2.256"/>
      <launch over_time="0.327 -167.76; 0.381 292.32 0.318 -2.082; 0.656 -288; 0.929 163.44" distance="202" end_distance="261.6..321.2"/>
      <speed start="408..979" end="425"/>
      <size over_life="0.984 0.174" over_time="0.041 0.024; 0.354 0.656; 0.838 0.898; 0.902 0.206 1.284 -0.882"/>
      <height start="111.6" ease="0.274 0.019 -2.898 1.104" over_time="0.299 1.848; 0.399 0.826 -0.168 2.25; 0.75 1.642 1.266 -2.046"/>
      <rotation end="-265.68" ease="0.436 0.623; 0.56 0.76 0.402 1.968; 0.959 0.637; 0.971 0.692 0.468 2.652" spin="246.24..211.68" acceleration="-398.88" over_life="0.304 41.04 2.7 -1.056; 0.509 86.4 0.672 -1.53; 0.876 -205.2 2.088 -2.334; 0.883 -199.44"/>
      <color palette="0.309 #78e35fc3; 0.322 #d5efe3fd; 0.327 #966d4ef8; 0.639 #3a46a0f2"/>
      <channels green="0.176..0.587" blue="0.745" end_blue="0.075" alpha="0.628" end_alpha="0.017..0.312"/>
      <sprite image="atlas.png" blend="screen" pivot="0.622 0.361"/>
      <flipbook columns="8" play="back_and_forth"/>
      <forces wind="16 -237.6"/>
      <steering end="160.92..15.12" ease="0.234 0.303 0.792 0.192; 0.861 0.008 -1.668 -1.512" sway="0.808 25; 0.819 87"/>
      <drift_x ease="0.418 0.323; 0.898 0.199 0.45 1.878; 0.933 0.458 -1.488 2.562" relative="true"/>
      <drift_y ease="0.577 0.608; 0.735 0.809 -1.368 2.406"/>
      <noise strength="311.6"/>
      <stir speed="-1.156..0.388"/>
      <collision groups="3 5 8"/>
      <trail length="1.71686"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" per_distance="1.262"/>
      <life seconds="0.25" start_age_over_time="0.629 0.348; 0.988 0.864 -0.192 -0.756"/>
      <shape image="atlas.png"/>
      <launch turn="26.64" over_time="0.417 -20.16 0.822 -2.4; 0.502 -167.04; 0.828 -84.24; 0.968 -216 -2.52 1.914"/>
      <color palette="0.482 #66a1fb19; 0.56 #e39c66df; 0.781 #f1d2e553; 0.835 #b3da1208"/>
      <channels end_green="0.528"/>
      <sprite image="atlas.png"/>
      <flipbook play="in_turn"/>
      <forces speed_limit="719"/>
      <drift_x ease="0.137 0.438; 0.574 0.137; 0.674 0.393"/>
      <collision bounce="0.813"/>
    </emitter>
    <vortex position="398.4 192.8" speed="19.56" hold="0.702"/>
    <attractor radius="139.8" kill_radius="71.6"/>
    <attractor kill_radius="33.2"/>
    <collider length="1864" size="18 489"/>
    <collider position="400 -116" length="1562" radius="278.8" id="35"/>
  </effect>
  <effect name="random_85">
    <parameter name="dial" value="0.3"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="89">
      <timing delay="0.086875" pause="2.745"/>
      <emission rate="119.5" chance="0.05" minimum="1"/>
      <life seconds="0.11375"/>
      <shape length="697" radius="305.6" rect="215 334 61 160" by_radius="true" scatter="86 81.4" per_loop="0.952"/>
      <launch directions="13" over_time="0.964 -174.96 1.152 -0.402"/>
      <speed relative="true"/>
      <size stretch="0.1852"/>
      <height start="316.8..308.8" ease="0.45 0.615 2.166 -0.75; 0.578 0.88; 0.71 0.733 -2.484 2.316" over_time="0.048 1.182 2.346 -2.814; 0.553 1.932 2.682 -0.972; 0.875 1.712; 0.927 0.864"/>
      <rotation spin="-636.48..449.28" acceleration="-416.16" over_life="0.528 128.88"/>
      <channels green="0.012" end_green="0.294" blue="0.711..0.302" alpha="0.928"/>
      <sprite blend="mod" destination="1-alpha"/>
      <flipbook frames="56" play="in_turn" random_start="true"/>
      <forces wind="-226.4 65.6" drag="8.91" radial="362..-384" orbit="63.36..203.04" groups="1 2 4 5 6 7"/>
      <steering end="181.8"/>
      <drift_x end="32.8..169.6" ease="0.137 0.732 0.582 -2.316; 0.202 0.141 1.866 -1.134; 0.567 0.226; 0.829 0.801" relative="true"/>
      <drift_y relative="true"/>
      <noise scroll="-205.6 -84.8" over_life="0.001 0.934 2.676 2.73; 0.649 1.06"/>
      <stir speed="0.428..-0.552"/>
      <collision radius="36.35"/>
      <trail color="0.931 #b897eb3e"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape length="564" image="atlas.png" places="21"/>
      <speed end="26"/>
      <height start="165.2"/>
      <rotation spin="-368.64..443.52" acceleration="315.36"/>
      <sprite image="atlas.png" blend="add"/>
      <forces gravity="68 472" speed_limit="618"/>
      <noise churn="3.032"/>
      <collision radius="4.8"/>
      <burst count="13.2..14.4" interval="0.406"/>
      <burst time="0.465" count="16.125..22.125" times="7" interval="1.226"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" offset="-212.8 -228.8">
      <timing duration="4.59" extra_wait="3.78"/>
      <emission rate="20" per_loop="1.336" chance="0.579" per_distance="0.656"/>
      <life seconds="0.37625" start_age="0.078"/>
      <shape kind="lines" inner_radius="395.2" edge="true" squash="1.542" places="55"/>
      <launch angle="48.24..34.2" spread="259.56" end_distance="199.6..131.2"/>
      <speed ease="0.323 0.865; 0.621 0.323 1.032 2.82"/>
      <size end="172.8..371.6" over_time="0.348 0.674 -1.542 -0.252; 0.567 0.198; 0.72 0.584 -1.392 2.664; 0.963 1.352 2.466 -1.182" clamp_ends="true"/>
      <height over_life="0.202 1.338 0.276 0.594; 0.205 0.556 1.68 -2.58; 0.464 1.612"/>
      <rotation end="-72" ease="0.128 0.344 2.244 1.758; 0.384 0.254; 0.746 0.577; 0.954 0.668" face="travel"/>
      <channels green="0.812" end_green="0.587..0.997"/>
      <sprite blend="add" destination="source" premultiply_image="true"/>
      <forces drag="0.02..1.92" tangential="196..-576" groups="4 7"/>
      <steering end="256.68..164.16"/>
      <drift_x start="-215.2" ease="0.793 0.627 0.588 0.33"/>
      <noise scale="372.745"/>
      <stir hold="0.805"/>
      <collision radius="34.25" groups="2 4 6"/>
      <trail length="1.67528"/>
      <events death="true"/>
    </emitter>
    <vortex position="-178.4 72.8" speed="15.24" group="6"/>
    <vortex speed="29.58" scale="643" hold="0.666" group="4"/>
  </effect>
  <effect name="random_86">
    <parameter name="dial" value="0.891"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape height_over_time="0.29 0.38 -2.064 -1.008; 0.509 0.25; 0.612 0.47; 0.774 1.298"/>
      <size over_life="0.541 0.658 0 1.56"/>
      <rotation start="-27.72..111.24" acceleration="-557.28"/>
      <color opacity="0.369 0.379; 0.607 0.391"/>
      <channels end_green="0.255..0.525"/>
      <sprite blend="screen"/>
      <drift_x relative="true"/>
      <collision friction="0.715"/>
      <burst time="0.015" count="0.5" interval="1.138"/>
      <burst count="0.5"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.448"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="0.52666664" rate="0.6666667" inherit_velocity="0.319"/>
      <bind parameter="dial" property="offset" factor="0.5..1.5"/>
      <bind parameter="dial" property="noise.strength" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" over_time="0.528 1.706; 0.751 1.784; 0.77 0.476"/>
      <life seconds="0.25"/>
      <launch directions="29"/>
      <speed end="570..926" ease="0.557 0.765; 0.862 0.461 -0.132 -0.066; 0.916 0.563"/>
      <height start="331.6"/>
      <rotation start="-89.28" acceleration="400.32"/>
      <channels end_blue="0.668"/>
      <flipbook clips="4"/>
      <forces tangential="-104..706" groups="2 4 5 6 7 8"/>
      <drift_y start="-388"/>
      <stir scale="4755"/>
      <collision bounce="0.048"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="5.1466665" inherit_velocity="0.107" inherit_size="true"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="2.9333334" rate="0.6666667" inherit_color="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20" per_distance="1.948"/>
      <life seconds="0.25"/>
      <shape arc="15.12..136.8" squash="0.468"/>
      <launch distance="266..129.2"/>
      <color over_life="0.244 #fb0b57fa; 0.894 #375f984f"/>
      <channels end_green="0.688..0.162" end_alpha="0.79..0.246"/>
      <sprite destination="1-behind"/>
      <forces gravity="914 868" drag="2.11..8.69" speed_limit="658"/>
      <drift_x ease="0.187 0.754; 0.312 0.225; 0.712 0.556 0.45 2.892"/>
      <noise strength="141.2"/>
      <collision bounce="0.15"/>
      <events collision="true"/>
      <burst count="13.55" times="19" interval="1.34"/>
      <bind parameter="dial" property="stir.scale" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_87" seed="19" prewarm="0.42600003">
    <parameter name="dial" value="0.759"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.25" start_age_over_time="0.23 1.652; 0.359 1.798; 0.473 1.396; 0.625 1.704 1.704 -1.866"/>
      <shape image="atlas.png"/>
      <launch distance="341.2"/>
      <speed start="64..91"/>
      <size end="264.8..308.8"/>
      <rotation acceleration="360" over_life="0.011 -3.6; 0.07 317.52; 0.227 -191.52; 0.34 -247.68 0.312 2.304"/>
      <color palette="0.277 #df734028; 0.39 #55229476; 0.759 #41562586"/>
      <channels red="0.769..0.203" end_green="0.558..0.173" alpha="0.988..0.966"/>
      <sprite image="atlas.png" source="behind"/>
      <forces wind="389.6 -364.8"/>
      <steering sway_length="741.61"/>
      <drift_y start="3.2"/>
      <stir speed="-1.944"/>
      <trail linger="4.87"/>
      <burst count="0.5" times="19" interval="1.258"/>
      <burst time="0.3175" count="0.5" interval="0.504"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.6266665" rate="0.6666667"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" on="birth" count="0.51666665" rate="0.6666667" inherit_velocity="0.784"/>
      <bind parameter="dial" property="size.stretch" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" over_time="0.636 1.748; 0.689 1.948 0.762 0.402" wave="15"/>
      <life seconds="0.25" start_age="0.064"/>
      <shape image="atlas.png"/>
      <size each_frame="true"/>
      <height start="36.8"/>
      <rotation ease="0.011 0.227 -2.634 -0.378; 0.255 0.987; 0.588 0.608 -2.934 1.548; 0.71 0.102 -0.414 2.208" relative="true"/>
      <channels end_red="0.263"/>
      <sprite image="atlas.png"/>
      <flipbook fps="47.4"/>
      <forces gravity="-240 896" radial="44..348" orbit="310.32"/>
      <collision bounce="0.17"/>
      <trail length="1.52084"/>
    </emitter>
    <vortex scale="732" hold="0.035" group="3"/>
    <collider size="703 526" points="-395.2 -75.2; 42.4 261.6; -40.8 227.2; -148 -272.8" id="73"/>
    <collider shape="polygon" position="191.2 -68" radius="255.2" points="-57.6 338.4; -357.6 -227.2; -208 262.4; 272 -190.4" group="6"/>
  </effect>
  <effect name="random_88">
    <parameter name="dial" value="0.988"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="29" layer="-4">
      <timing delay="0.53125"/>
      <emission rate="20" per_tick_extra="2.5533333..1.3" per_distance="0.854"/>
      <life seconds="0.25"/>
      <shape radius="239.6" arc="201.24..281.16" image="atlas.png" rect="145 287 29 155" squash="0.784" scatter="140.8 76.4"/>
      <launch aim="inward" angle="118.44" directions="9" inherit_velocity="0.365"/>
      <speed start="497..642" over_life="0.195 1.39; 0.441 1.522 -2.772 -2.688"/>
      <size over_life="0.438 0.128" between_draws="true" stretch="0.0562"/>
      <height separate="true" start="188.4" over_life="0.225 1.318 0.078 -1.638"/>
      <rotation start="21.6"/>
      <color over_life="0.754 #ea59f342"/>
      <channels end_green="0.3" end_blue="0.655" alpha="0.402..0.057" end_alpha="0.471"/>
      <sprite image="atlas.png" flip_x="always" flip_y="random"/>
      <flipbook rows="11" frames="25" play="still" fps="55.02" random_start="true"/>
      <forces wind="-186.4 -34.4" drag="1.57" tangential="56..-42" speed_limit="279"/>
      <drift_x start="234.4..336.8" end="380..221.6" ease="0.205 0.613 -2.634 -1.824; 0.371 0.975 1.662 1.35; 0.432 0.293 0.108 -1.692; 0.84 0.696 0.684 -0.426"/>
      <drift_y start="70.4" end="-122.4"/>
      <noise over_life="0.262 0.426; 0.809 0.362"/>
      <stir scale="3875" group="7"/>
      <collision response="stick" bounce="0.836" groups="1 4 5 6"/>
      <trail length="1.76438" points="2" width="1.016"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" count="0.51666665" rate="5.52"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20" chance="0.463"/>
      <life seconds="0.25"/>
      <shape places="3"/>
      <launch over_time="0.97 -5.76 0.198 -1.11"/>
      <height end="277.6"/>
      <channels end_green="0.264..0.396" blue="0.758"/>
      <flipbook play="in_turn"/>
      <drift_x ease="0.365 0.061; 0.709 0.062 1.47 -2.568; 0.715 0.968; 0.791 0.22 2.346 -1.314"/>
      <stir speed="-0.896"/>
      <collision friction="0.632"/>
      <trail width="1.484"/>
      <bind parameter="dial" property="forces.radial" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.orbit" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>" layer="3">
      <emission rate="20" per_tick_extra="0.026666667"/>
      <life seconds="0.25"/>
      <shape inner_radius="286.8"/>
      <size ease="0.331 0.917" over_life="0.452 1.578 0.276 1.374; 0.523 0.83 -2.928 -2.184; 0.86 0.666; 0.891 1.214"/>
      <channels alpha="0.286"/>
      <trail color="0.002 #429868bd; 0.194 #25dd1b35; 0.606 #e1819c00; 0.691 #8a9c46d1"/>
      <burst count="7.2..9.525"/>
      <burst time="1.235" count="0.5" times="13" interval="1.156"/>
    </emitter>
    <vortex speed="-28.44" hold="0.544" group="5"/>
    <collider shape="circle" position="387.2 -167.2" length="1678" radius="231.2" id="92" group="3"/>
  </effect>
  <effect name="random_89" seed="66" prewarm="0.83000004">
    <parameter name="dial" value="0.852"/>
    <emitter name="&lt;e&amp;'&quot;0é>" offset="-184 363.2" layer="-4" space="local">
      <timing duration="3.24" pause="2.66" extra_wait="1.75" extra_duration="3.115"/>
      <emission rate="67.625" over_time="0.184 0.424 2.196 0.816; 0.819 0.568" per_tick="2"/>
      <life seconds="0.4575..0.865" start_age_over_time="0.121 0.448; 0.477 1.332 -1.602 1.836; 0.586 1.494 0.678 1.992"/>
      <shape kind="polygon" points="-352 308.8; 300 306.4; -364.8 -237.6; 231.2 -120.8" image="atlas.png" squash="1.058" places="7"/>
      <launch aim="outward" spread="354.96" turn="72.36" directions="43" over_time="0.937 85.68 1.938 2.37"/>
      <speed ease="0.151 0.276; 0.321 0.804 -0.738 -1.68; 0.659 0.572"/>
      <size over_time="0.011 1.522; 0.812 1.84 1.824 -1.332" clamp_ends="true"/>
      <height end="395.2" over_time="0.662 0.472 -1.272 -1.308; 0.709 1.542"/>
      <rotation start="18..-45.36" ease="0.345 0.735; 0.847 0.327" relative="true" acceleration="57.6" over_life="0.617 -49.68 2.184 -0.216"/>
      <channels end_green="0.052" end_alpha="0.692" clamp_ends="true"/>
      <sprite image="atlas.png" source="zero" premultiply_color="true" flip_y="random"/>
      <flipbook play="still" fps="18.78"/>
      <forces gravity="988 -992" true_arc="true"/>
      <steering end="317.88..241.56" sway="0.268 62.2; 0.401 -62.4 0.684 1.56; 0.83 38.8; 0.972 -48" sway_length="986.14"/>
      <drift_x end="110.4..-192.8"/>
      <drift_y ease="0.495 0.273 2.544 0.828; 0.639 0.247 1.392 0.948; 0.735 0.518 2.472 -0.864; 0.932 0.925"/>
      <stir on="true" speed="1.588..-0.052" scale="50" hold="0.365"/>
      <collision friction="0.307" radius="26.85" groups="1 4 6"/>
      <events collision="true"/>
      <bind parameter="dial" property="size.end" factor="0.5..1.5"/>
      <bind parameter="dial" property="forces.drag" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing extra_wait="0.565" extra_duration="3.935"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <speed ease="0.532 0.074; 0.887 0.751; 0.96 0.923"/>
      <size over_life="0.528 0.004 1.92 1.998; 0.792 1.974; 0.886 0.636" over_time="0.314 1.332 -1.248 1.266; 0.341 0.708; 0.532 1.666"/>
      <sprite visible="false"/>
      <noise strength="109.6"/>
      <stir speed="0.032..1.556"/>
      <collision radius="39.7"/>
      <trail length="0.02792" width="1.306" color="0.201 #b77589; 0.492 #3f650d3d; 0.713 #72c2c91f; 0.939 #0b13c08b"/>
      <burst time="0.18375" count="10.425"/>
      <bind parameter="dial" property="size.start" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape length="189" size="954 382" image="atlas.png"/>
      <launch aim="outward"/>
      <speed ease="0.539 0.922 -0.402 -2.514"/>
      <rotation start="36"/>
      <channels end_blue="0.757..0.057"/>
      <sprite image="atlas.png"/>
      <flipbook rows="6"/>
      <forces drag="7.42..3.4"/>
      <drift_x end="3.2" relative="true"/>
      <stir group="3"/>
    </emitter>
  </effect>
  <effect name="random_90" seed="24">
    <parameter name="dial" value="0.996"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing pause="0.71"/>
      <emission rate="20" over_time="0.067 0.718 -0.168 -1.488; 0.152 1.694; 0.739 0.166 0.852 -0.324; 0.786 0.3"/>
      <life seconds="0.25"/>
      <shape image="atlas.png"/>
      <speed over_life="0.36 0.192"/>
      <size ease="0.604 0.19; 0.628 0.931"/>
      <height over_life="0.969 0.154"/>
      <channels green="0.545" end_blue="0.519..0.502"/>
      <sprite image="atlas.png"/>
      <flipbook play="in_turn"/>
      <forces gravity="-846 142"/>
      <steering end="47.16"/>
      <events collision="true"/>
      <burst time="0.885" count="19.95"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="4.3399997" inherit_velocity="0.263"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.988"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="-180 44">
      <emission rate="20" minimum="174"/>
      <life seconds="0.25"/>
      <shape length="453" scatter="193 187.6" height_over_time="0.545 0.032; 0.74 0.72; 0.772 0.552 -2.502 0.954; 0.968 0.664"/>
      <launch spread="38.52" inherit_velocity="0.017" end_distance="237.6..356"/>
      <channels alpha="0.494"/>
      <sprite visible="false"/>
      <drift_y end="-232"/>
      <noise over_life="0.15 0.854 -0.534 -1.152; 0.153 1.106 2.982 -0.822; 0.411 1.884; 0.514 0.47"/>
      <trail linger="5.52" width="0.164"/>
      <bind parameter="dial" property="rotation.spin" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape size="247 224" inner_radius="321.6" rotation="91.8"/>
      <launch spread="32.76"/>
      <speed start="263" over_life="0.365 1.384"/>
      <size each_frame="true"/>
      <channels end_blue="0.278..0.804" end_alpha="0.039..0.947"/>
      <forces groups="3 4 5 7"/>
      <drift_x ease="0.006 0.877 0.18 0.324; 0.154 0.431 2.292 2.844; 0.173 0.525; 0.702 0.68"/>
      <noise scale="38.18"/>
      <trail color="0.129 #d4f38be8; 0.293 #aeffb39f; 0.36 #b3f2cff1"/>
      <burst count="0.375..0.8" times="12" interval="0.374"/>
    </emitter>
    <collider position="-152.8 -205.6" length="1536" id="18"/>
    <collider shape="polygon" position="157.6 -293.6" rotation="-29.16" radius="352" id="86" group="3"/>
  </effect>
  <effect name="random_91" period="1.17">
    <parameter name="dial" value="0.422"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="79" layer="-4">
      <timing extra_wait="3.14"/>
      <emission rate="39.25" wave="13" per_tick="1"/>
      <life seconds="0.25" start_age="0.054" shared="true"/>
      <shape inner_radius="89.6" points="36 266.4; 344 387.2; -181.6 -345.6"/>
      <launch aim="inward" angle="134.28..153.36"/>
      <speed start="846" end="304" ease="0.155 0.014 -0.024 1.02"/>
      <size end="165.6..255.6" ease="0.101 0.836 2.316 1.758; 0.468 0.239 2.964 -0.564; 0.871 0.074 0.174 -2.028" over_life="0.012 1.022; 0.157 0.638; 0.553 1.876 0.612 -1.164" over_time="0.673 1.616" between_draws="true" clamp_ends="true"/>
      <height end="130.8..106" ease="0.164 0.244 0.786 1.746; 0.683 0.527" relative="true"/>
      <rotation start="-11.88" end="-342..90" ease="0.14 0.405 2.646 -0.906; 0.224 0.537 0.822 -0.876; 0.695 0.678 -0.48 1.356; 0.922 0.359 0.78 2.76" over_life="0.028 289.44 1.578 0.798; 0.123 229.68; 0.266 295.2 0.234 -1.812; 0.806 -168.48"/>
      <color over_life="0.04 #cd4794b4; 0.96 #ebea02"/>
      <channels red="0.524" end_red="0.319..0.853" green="0.565..0.691" end_green="0.513..0.895" end_alpha="0.733"/>
      <sprite source="alpha" snap="true"/>
      <flipbook play="in_turn"/>
      <forces orbit="168.48" speed_limit="215"/>
      <steering sway="0.503 8.8; 0.582 -57" sway_length="168.4"/>
      <drift_x start="169.6" end="387.2..-66.4"/>
      <drift_y end="-371.2"/>
      <noise scroll="81.6 -309.6" over_life="0.405 1.028 -0.144 -2.16; 0.771 1.634; 0.79 0.938 3 0.726; 0.948 1.43"/>
      <stir hold="0.409" group="7"/>
      <collision response="die"/>
      <trail linger="4.55" width="0.266" taper="0.042 0.67; 0.066 1.782; 0.99 0.856"/>
      <burst time="0.835" count="0.5" times="4" interval="1.9"/>
      <burst count="7.575..9.8"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="life" count="0.51666665" rate="0.6666667" inherit_velocity="0.064"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="birth" count="0.51666665" rate="2.8466668" inherit_velocity="0.961" inherit_size="true"/>
      <bind parameter="dial" property="life.seconds" factor="0.5..1.5"/>
      <bind parameter="dial" property="speed.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <timing delay="0.51"/>
      <emission rate="135.25" over_time="0.195 1.094; 0.495 0.472 -0.93 -0.15; 0.987 1.178 -0.27 2.016" minimum="77"/>
      <life seconds="0.25"/>
      <shape rect="86 468 179 153" rotation="96.48" scatter="31.8 111.8" over_time="0.085 0.618"/>
      <launch angle="26.28" turn="-56.16" directions="12"/>
      <speed start="891..849" end="219" relative="true"/>
      <size over_life="0.734 0.044 1.524 -0.57" over_time="0.812 1.146 2.466 -1.23"/>
      <height end="379.2..230.8"/>
      <rotation end="192.24" ease="0.182 0.571; 0.582 0.406; 0.826 0.018 -1.572 -0.462; 0.897 0.716"/>
      <channels end_red="0.07..0.568" green="0.876" end_blue="0.319"/>
      <sprite rect="447 366 99 158" premultiply_color="true" pivot="0.801 0.392"/>
      <flipbook columns="7" frames="59" fps="32.7"/>
      <forces wind="-351.2 124" radial="-468" tangential="-980"/>
      <steering end="83.16" sway="0.095 -4.8; 0.357 -54.6; 0.71 -1.6 -2.916 1.554"/>
      <drift_x ease="0.487 0.791; 0.512 0.222; 0.567 0.465 2.388 -1.884; 0.595 0.426"/>
      <drift_y end="108.8"/>
      <noise scale="161.025"/>
      <stir speed="1.928..1.024" scale="4175"/>
      <collision bounce="0.221" friction="0.945"/>
      <trail length="0.88526" linger="8.79"/>
      <events death="true"/>
      <burst count="11.35" times="19" interval="1.262"/>
      <burst count="0.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing delay="0.0625" duration="1.81" extra_wait="0.225"/>
      <emission rate="20" over_time="0.249 0.198 2.184 -1.656; 0.812 0.322 1.998 -2.808; 0.914 0.126; 0.985 0.028 0.108 -1.446" per_tick_extra="0.81666666..0.46666667" cap="116"/>
      <life seconds="0.25" start_age="0.445"/>
      <shape size="734 102" arc="311.4" image="atlas.png" squash="0.414" places="22" over_time="0.138 1.998; 0.268 1.12; 0.572 0.762; 0.993 0.4" per_loop="1.558..1.93"/>
      <launch directions="46" over_time="0.392 -126.72 -1.818 2.01; 0.438 -128.88 -2.676 0.21; 0.552 -341.28 2.706 1.47" end_distance="192.8"/>
      <speed start="564" end="475..554" over_time="0.535 1.766 -2.85 -1.248; 0.616 0.246 -0.846 2.298"/>
      <size over_life="0.03 0.58 0.498 -2.088; 0.521 1.504; 0.63 0.594" over_time="0.524 0.768" mode="percent"/>
      <height relative="true" over_life="0.04 0.184; 0.105 0.636; 0.12 1.586; 0.962 1.324 -0.138 2.904" over_time="0.053 1.606; 0.288 0.02 1.764 -2.304; 0.526 1.768 1.98 0.456; 0.67 1.144 -2.832 -2.784"/>
      <channels end_red="0.032..0.771" green="0.676" end_green="0.856..0.603" alpha="0.281..0.462" end_alpha="0.257"/>
      <sprite image="atlas.png" rect="297 270 1 111; 453 328 143 134; 200 341 161 179" blend="premultiplied" pivot="0.409 0.334" newest_behind="true"/>
      <flipbook rows="11" play="in_turn" fps="19.32"/>
      <forces drag="1.75" tangential="-308..-816" speed_limit="939"/>
      <steering end="259.2..354.6" sway="0.152 -31.4 -1.872 -1.272; 0.305 78.2; 0.556 29.2 -2.136 -1.398; 0.575 48.6" sway_length="988.12"/>
      <stir on="true" scale="2735" group="4"/>
      <collision response="stick" bounce="0.021"/>
      <trail kind="ribbon" length="0.86942" points="49"/>
      <events death="true"/>
      <burst count="1.575" times="6"/>
      <bind parameter="dial" property="noise.strength" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_92" prewarm="0.342" period="8.46">
    <parameter name="dial" value="0.988"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_wait="4.535"/>
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape kind="rectangle" image="atlas.png"/>
      <launch inherit_velocity="0.081" distance="80..342" end_distance="17.2..151.2"/>
      <size ease="0.296 0.588 0.972 2.688; 0.608 0.797 -2.094 -0.036; 0.766 0.276"/>
      <height over_time="0.235 1.144; 0.339 0.736; 0.718 1.336; 0.768 1.642"/>
      <sprite image="atlas.png"/>
      <forces groups="1 2 5 6 8"/>
      <steering ease="0.378 0.729 0.066 -0.228; 0.595 0.552; 0.765 0.05 0.882 0.366; 0.932 0.131"/>
      <drift_x end="42.4"/>
      <drift_y start="310.4..300.8"/>
      <collision response="bounce"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="2.9566665" rate="0.6666667" inherit_velocity="0.127" inherit_color="true"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.9066667" inherit_velocity="0.015" inherit_color="true" inherit_size="true"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.45875..0.7125"/>
      <shape points="210.4 364.8; 141.6 -300" rect="200 46 174 186"/>
      <launch inherit_velocity="0.799" end_distance="322..383.6"/>
      <speed over_life="0.125 1.9 -2.358 -0.312; 0.488 0.976"/>
      <rotation end="295.92..334.08"/>
      <flipbook columns="3"/>
      <drift_y ease="0.648 0.83 1.914 -1.662; 0.965 0.141 1.356 -2.934"/>
      <noise strength="326.4"/>
      <collision friction="0.88"/>
      <trail linger="7.91"/>
      <events collision="true"/>
      <burst count="0.5" interval="1.718"/>
      <burst count="4.225" times="3"/>
    </emitter>
  </effect>
  <effect name="random_93" prewarm="0.189" priority="1">
    <parameter name="dial" value="0.683"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="139.625" chance="0.353" per_tick_extra="1.95"/>
      <life seconds="0.60125..0.715" over_time="0.144 1.39 -0.066 1.134; 0.293 0.174 -2.124 0.066; 0.668 1.038 -0.258 0.87; 0.884 1.464 -1.878 1.518" start_age_over_time="0.096 1.218; 0.485 1.836 -0.144 -2.574; 0.763 1.002; 0.848 1.802"/>
      <shape kind="arc" image="atlas.png" squash="1.098" places="40" over_time="0.291 0.59 -0.18 -0.096; 0.3 1.226; 0.362 0.272 -0.168 -2.634; 0.978 0.946" per_loop="1.526"/>
      <speed start="503"/>
      <size start="15.2..302" end="284.8..44.8" over_time="0.177 0.73 1.998 0.57; 0.356 0.116 2.262 -1.434; 0.663 1.72" stretch="0.087"/>
      <height start="328.4..115.2" end="383.6" over_life="0.359 1.844; 0.401 0.106"/>
      <rotation spin="123.84" acceleration="381.6" over_life="0.969 74.88 0.786 -1.704; 0.991 -27.36 -1.128 1.848"/>
      <channels red="0.843..0.663" green="0.079" end_green="0.829" alpha="0.13"/>
      <sprite image="atlas.png" source="1-source" pivot="0.339 0.857" flip_y="random"/>
      <flipbook clips="3"/>
      <forces wind="344.8 -341.6"/>
      <steering end="132.48..1.44" ease="0.525 0.508; 0.769 0.178 -2.76 2.058; 0.887 0.368"/>
      <drift_x start="128..-273.6"/>
      <drift_y end="-277.6" relative="true"/>
      <noise scale="296.51"/>
      <collision groups="2 3 4 5"/>
      <trail length="0.95258" linger="7.28" points="24" width="0.098"/>
      <bind parameter="dial" property="emission.rate" factor="0.5..1.5"/>
    </emitter>
    <vortex position="-268.8 233.6" speed="-1.86" hold="0.447"/>
    <attractor position="386.4 -140" radius="331.2" kill_radius="56.5"/>
  </effect>
  <effect name="random_94">
    <parameter name="dial" value="0.94"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <emission rate="20"/>
      <life seconds="0.25" over_time="0.153 1.772; 0.626 0.814; 0.864 1.094 -0.318 -1.086; 0.985 0.446"/>
      <shape length="736" image="atlas.png"/>
      <launch spread="276.48" inherit_velocity="0.75"/>
      <size over_time="0.808 0.91"/>
      <height end="237.2..325.6"/>
      <sprite image="atlas.png" filter="nearest"/>
      <steering sway="0.203 85 0.09 -0.96; 0.682 32.6 -0.012 1.344"/>
      <noise scale="5"/>
      <stir speed="1.372..-1.124"/>
      <trail length="0.65162"/>
      <burst time="0.21375" count="11.85..1.6"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>" offset="310.4 -143.2">
      <timing duration="4.71" pause="1.86"/>
      <emission rate="20" per_tick="1" per_distance="1.4"/>
      <life seconds="0.25" start_age="0.32"/>
      <shape size="199 301" rect="225 51 188 76" over_time="0.333 0.69 -0.408 -1.914; 0.452 0.908; 0.706 0.076; 0.932 1.082"/>
      <launch turn="169.2" over_time="0.636 -133.2; 0.744 -349.92; 0.876 217.44"/>
      <speed ease="0.323 0.129 -2.136 -1.458; 0.334 0.417 -2.862 -2.7; 0.549 0.306 -0.606 1.2; 0.557 0.58"/>
      <size start="62.8" over_time="0.264 1.938 0.006 0.696; 0.312 0.05; 0.645 1.966 1.386 -0.372; 0.866 1.198 -0.078 -0.216" mode="percent"/>
      <height start="287.2..364.4"/>
      <rotation over_life="0.796 72.72; 0.917 -210.96" face="launch"/>
      <color over_life="0.947 #bdc1677b"/>
      <channels end_red="0.418" green="0.73..0.693" blue="0.396"/>
      <sprite destination="1-source" snap="true"/>
      <flipbook fps="27.3" random_start="true"/>
      <forces tangential="990..-364"/>
      <drift_x start="-316.8..44.8"/>
      <drift_y end="-160.8"/>
      <stir group="6"/>
      <collision response="bounce" radius="11.55" groups="4 7 8"/>
      <events collision="true"/>
      <burst time="0.5925" count="6.4" times="6"/>
      <spawn emitter="&lt;e&amp;'&quot;2é>" on="collision" count="0.51666665" rate="0.5133333" inherit_size="true"/>
      <bind parameter="dial" property="emission.per_distance" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;2é>">
      <timing delay="0.0775" duration="6.83" extra_wait="1.545"/>
      <emission rate="20" over_time="0.052 0.546 1.302 0.18; 0.267 0.948 -0.456 -2.202; 0.451 0.13 -0.12 1.14; 0.727 1.85 -1.074 -0.882"/>
      <life seconds="0.25" over_time="0.085 1.078; 0.5 1.7; 0.527 1.488"/>
      <shape kind="circle" length="528" inner_radius="32.8" points="-196.8 -252.8; -111.2 184; -333.6 197.6; -124 67.2" image="atlas.png" places="8" over_time="0.114 1.618; 0.546 0.41; 0.923 1.708 1.764 -1.308" height_over_time="0.027 0.92 2.118 1.794; 0.383 0.768 -1.8 2.322; 0.613 0.336 -0.516 -1.812"/>
      <launch directions="45" over_time="0.089 347.04 -1.428 -2.94"/>
      <speed ease="0.201 0.205 1.842 2.196; 0.902 0.888" over_life="0.398 0.448 -2.97 0.69; 0.807 0.96 -2.094 2.244" over_time="0.591 1.178 -0.696 2.244; 0.855 1.378; 0.992 1.188"/>
      <size relative="true" over_life="0.039 1.388"/>
      <height start="130" end="0.4" ease="0.436 0.661 1.722 0.552; 0.813 0.06" over_time="0.277 0.276; 0.439 1.118; 0.446 0.66; 0.577 1.634 1.674 -1.11"/>
      <rotation start="-101.16..49.68" end="-275.76" acceleration="678.24" over_life="0.032 166.32; 0.297 -216.72; 0.584 -21.6; 0.67 348.48"/>
      <color palette="0.249 #5e68334e; 0.57 #6a8f1fbd; 0.632 #f7f1e321"/>
      <channels blue="0.992" end_blue="0.239"/>
      <sprite image="atlas.png" flip_y="random" visible="false"/>
      <flipbook frames="38"/>
      <forces wind="-161.6 -244.8" drag="0.7" tangential="-950..-856"/>
      <steering end="45..14.76" ease="0.686 0.911 -1.512 2.256" sway_length="123.85"/>
      <drift_x ease="0.62 0.624 -0.798 0.054; 0.711 0.491"/>
      <drift_y end="260.8" ease="0.625 0.468 -2.682 -1.914" relative="true"/>
      <noise strength="88.4"/>
      <stir scale="4010"/>
      <collision friction="0.427"/>
      <trail length="1.9505" taper="0.284 0.186 0.72 -1.146; 0.295 0.32; 0.318 0.024; 0.737 1.512 0.324 -0.132"/>
      <burst count="20.95" times="2" interval="0.98"/>
      <bind parameter="dial" property="forces.gravity" factor="0.5..1.5"/>
    </emitter>
  </effect>
  <effect name="random_95" seed="83">
    <parameter name="dial" value="0.78"/>
    <emitter name="&lt;e&amp;'&quot;0é>">
      <timing extra_wait="2.205" extra_duration="1.455"/>
      <emission rate="29.625" wave="15" chance="0.991"/>
      <life seconds="0.67875..1.00125" shared="true"/>
      <shape kind="image" image="atlas.png" rect="359 79 69 110" rotation="-37.08" squash="1.226" places="58" over_time="0.323 1.044; 0.572 1.058; 0.654 0.846 -1.188 2.97" height_over_time="0.397 1.142 -0.762 -1.926; 0.687 1.048"/>
      <launch angle="267.12"/>
      <speed end="124" over_life="0.1 0.69 2.346 0.372"/>
      <size over_life="0.142 0.2 1.134 0.918; 0.202 0.532; 0.35 0.554 0.204 -0.012" clamp_ends="true"/>
      <height separate="true" relative="true" over_time="0.476 1.882 1.05 -1.404; 0.546 1.36 -2.4 0.702; 0.616 0.5; 0.861 1.748"/>
      <rotation start="-150.84" ease="0.167 0.878 -2.772 -0.894; 0.682 0.415 -0.27 -1.038; 0.84 0.32 -2.964 -1.206; 0.973 0.95 -2.448 -2.772" acceleration="-41.76"/>
      <color opacity="0.271 0.28; 0.584 0.16; 0.904 0.603" palette="0.333 #9b74e55d; 0.916 #7a089ae8"/>
      <channels red="0.157" alpha="0.416" end_alpha="0.667"/>
      <sprite image="atlas.png" premultiply_color="true" flip_x="random" flip_y="always" snap="true"/>
      <flipbook play="back_and_forth"/>
      <forces wind="-182.4 27.2" speed_limit="114" true_arc="true"/>
      <drift_x ease="0.503 0.065"/>
      <drift_y start="221.6" relative="true"/>
      <noise scale="228.57" over_life="0.569 0.064 0.042 -0.126; 0.85 1.552; 0.949 0.172 0.048 2.82"/>
      <stir on="true" scale="1830" hold="0.592" group="2"/>
      <collision bounce="0.802" friction="0.999" radius="9.6"/>
      <trail length="1.80398" linger="3.08" points="23" width="0.938"/>
      <burst time="1.20625" count="0.5"/>
      <burst count="18.75" times="12" interval="1.426"/>
    </emitter>
    <attractor position="-9.6 -392.8" group="7"/>
    <collider shape="circle" points="255.2 -121.6" id="44"/>
  </effect>
  <effect name="random_96" seed="86" prewarm="0.688" priority="2">
    <parameter name="dial" value="0.065"/>
    <emitter name="&lt;e&amp;'&quot;0é>" id="88">
      <timing delay="0.475625" duration="3.7" extra_duration="3.63"/>
      <emission rate="20" over_time="0.325 0.154; 0.462 0.268; 0.532 0.588" on_tick="true" per_tick="1"/>
      <life seconds="0.25" start_age="0.523"/>
      <shape length="106" size="342 21" image="atlas.png" by_radius="true" over_time="0.555 1.854"/>
      <launch inherit_velocity="0.106" distance="338.4" end_distance="32.4"/>
      <speed start="734..43" over_life="0.02 0.504; 0.466 0.188; 0.859 1.938"/>
      <size ease="0.231 0.679 0.162 -2.484; 0.803 0.929; 0.991 0.239" each_frame="true"/>
      <height ease="0.788 0.484" over_life="0.322 1 -0.084 1.296" over_time="0.057 1.842; 0.633 0.728 -0.522 2.49; 0.872 0.322 -1.116 -2.988; 0.916 0.704 2.73 1.848"/>
      <color opacity="0.108 0.542 0.624 2.16; 0.899 0.475"/>
      <sprite image="atlas.png" source="alpha" pivot="0.666 0.888"/>
      <flipbook clips="2" play="still"/>
      <forces gravity="-942 -974" tangential="-738" groups="3 5"/>
      <steering ease="0.58 0.83" sway_length="293.14"/>
      <drift_y start="-278.4"/>
      <collision bounce="0.184" radius="49.5"/>
      <trail linger="4.65" width="1.586"/>
      <spawn emitter="&lt;e&amp;'&quot;1é>" count="0.51666665" rate="0.6666667" inherit_velocity="0.539" inherit_color="true"/>
      <bind parameter="dial" property="emission.per_distance" factor="0.5..1.5"/>
      <bind parameter="dial" property="shape.inner_radius" factor="0.5..1.5"/>
      <bind parameter="dial" property="speed.end" factor="0.5..1.5"/>
    </emitter>
    <emitter name="&lt;e&amp;'&quot;1é>">
      <emission rate="20"/>
      <life seconds="0.25"/>
      <shape rect="433 202 148 10" height_over_time="0.328 1.248"/>
      <speed start="280"/>
      <size end="265.2" stretch="0.1258"/>
      <height separate="true"/>
      <rotation acceleration="-311.04"/>
      <color opacity="0.171 0.095 -2.406 2.544; 0.296 0.709 -0.876 1.368"/>
      <forces radial="860"/>
      <drift_x ease="0.031 0.416 -2.07 1.578; 0.123 0.605 2.352 2.76; 0.773 0.68; 0.934 0.971"/>
      <drift_y ease="0.029 0.671 -2.436 -0.072; 0.068 0.171; 0.294 0.218 -1.506 -1.752; 0.99 0.921"/>
      <stir on="true"/>
    </emitter>
    <vortex position="264 -90.4" speed="-20.04" hold="0.699"/>
    <collider length="1000" points="-34.4 190.4; 288.8 -320.8" id="7"/>
    <collider shape="circle" size="781 69" group="4"/>
    <collider shape="polygon" size="192 781" radius="274" points="132 -299.2" group="3"/>
  </effect>
</mote>
