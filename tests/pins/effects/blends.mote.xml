<mote version="1">
  <effect name="zero and 1-source">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="zero" destination="1-source" premultiply_color="false"/>
    </emitter>
  </effect>
  <effect name="one and alpha">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="one" destination="alpha" premultiply_color="true"/>
    </emitter>
  </effect>
  <effect name="source and 1-alpha">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="source" destination="1-alpha" premultiply_color="false"/>
    </emitter>
  </effect>
  <effect name="1-source and behind">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="1-source" destination="behind" premultiply_color="true"/>
    </emitter>
  </effect>
  <effect name="alpha and 1-behind">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="alpha" destination="1-behind" premultiply_color="false"/>
    </emitter>
  </effect>
  <effect name="1-alpha and zero">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="1-alpha" destination="zero" premultiply_color="true"/>
    </emitter>
  </effect>
  <effect name="behind and one">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="behind" destination="one" premultiply_color="false"/>
    </emitter>
  </effect>
  <effect name="1-behind and source">
    <emitter name="discs">
      <emission rate="6"/>
      <speed start="20"/>
      <size start="30"/>
      <color over_life="0 #ff9020c0; 1 #20ff6060"/>
      <sprite blend="custom" source="1-behind" destination="source" premultiply_color="true"/>
    </emitter>
  </effect>
</mote>
