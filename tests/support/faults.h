// Makes this process's own file operations fail.
#pragma once

namespace mote::test {

enum class Fault { kOnce, kFromThenOn, kKill };

/// Lets that many more calls of rename() and fsync() pass. A number below 0 calls it off.
void fail_file_operation(int after, Fault fault = Fault::kOnce);

}  // namespace mote::test
