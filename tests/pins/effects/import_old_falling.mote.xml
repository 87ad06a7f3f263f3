<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="old_falling">
    <emitter name="particles" offset="40 -5">
      <timing duration="1.5"/>
      <emission rate="249.3" cap="2000"/>
      <life seconds="0.8..1.4"/>
      <shape kind="rectangle" size="100 30"/>
      <launch angle="60..110"/>
      <speed start="400"/>
      <size start="100" mode="percent"/>
      <rotation face="travel"/>
      <sprite blend="add"/>
      <forces gravity="150 900" speed_limit="450" true_arc="true"/>
    </emitter>
  </effect>
</mote>
