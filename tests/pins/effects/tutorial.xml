<?xml version="1.0"?>
<!-- Saved the way that games have it: odd spacing, comments and elements of their own. -->
<config>
  <window width="800"/>
  <emitters>
    <particleAtlas name="atlas.png">

      <emitter type ="blaze">
        <angleRange min ="70" max ="100"/>
        <rotSpeed value ="2" randMin = "-1" randMax ="1"/>
        <startSpeed value ="150" randMin = "0" randMax ="1"/>  <!-- slow is fine -->
        <endSpeed value ="90" randMin = "0.5" randMax ="1"/>
        <startSize value ="120" randMin ="0" randMax ="1"/>
        <endSize value =" 30" randMin ="0" randMax ="0"/>
        <emitNumber value ="2"/>
        <emitVariance value ="3" randMin = "0" randMax ="1"/>
        <maxParticleLife value ="80" randMin = "0" randMax ="1"/>
        <textureRect x="0" y="0" w="128" h="128"/>
        <startColor r ="250" g="120" b="20" a="255"/>
        <endColor r ="90" g="10" b="60" a ="0"/>
        <blendMode mode ="add"/>
        <lifetime value ="-1"/>
        <vortexSensitive state = "true"/>
        <sound file='crackle.ogg'></sound>
      </emitter>

      <!-- Fired when a crate breaks. -->
      <emitter type="dart">
        <angleRange min="0" max="0"/>
        <rotSpeed value="3" randMin="1" randMax="1"/>
        <startSpeed value="120" randMin="1" randMax="1"/>
        <endSpeed value="60" randMin="1" randMax="1"/>
        <startSize value="40" randMin="1" randMax="1"/>
        <endSize value="20"/>
        <emitNumber value="1"/>
        <maxParticleLife value="10"/>
        <textureRect x="768" y="592" w="128" h="32"/>
        <startColor r="200" g="100" b="0" a="250"/>
        <endColor r="100" g="200" b="50" a="50"/>
        <blendMode mode="blend"/>
        <lifetime value="20"/>
      </emitter>

      <emitter type="early">
        <angleRange min="60" max="120" />
        <maxSpeed value="70" />
        <maxSize value="40" />
        <emitNumber value="3" />
        <emitVariance value="2" />
        <maxParticleLife value="40" />
        <textureRect x="128" y="0" w="128" h="128" />
        <startColor r="80" g="200" b="110" a="17" />
        <endColor r="90" g="40" b="130" a="51" />
        <blendMode mode="add" />
        <lifetime value="-1" />
      </emitter>
    </particleAtlas>
  </emitters>
</config>
