#pragma once

namespace mote::test {

/// A native file with the comments and irregular spelling that a person leaves.
inline constexpr const char* kHandWritten = R"(<?xml version="1.0"?>
<!-- top -->
<mote version="1">
  <!-- about one -->
  <effect name='one'>
    <emitter name="a" >
      <emission   rate = "2.50"/>  <!-- slow -->
      <size start="4..8"/>
    </emitter>
    <vortex position="1 2"/>
    <vortex position="3 4"/> <!-- the second -->
  </effect>

  <!-- about two -->
  <effect name="two"><![CDATA[ </effect> ]]><?note </x> ?></effect>
</mote>
)";

}  // namespace mote::test
