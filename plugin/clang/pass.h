// Clang runs the front end once for the host and once for each GPU, each in a process of its own,
// and stops at the first that fails. This tells a pass what the others do.
#ifndef HIPLIFT_CLANG_PASS_H
#define HIPLIFT_CLANG_PASS_H

#include "clang/Frontend/CompilerInstance.h"

namespace hiplift {

struct Pass {
  explicit Pass(const clang::CompilerInstance &Compiler);

  bool IsDevice;
  /// It reports what all passes see: the host's, or the first GPU's if there is no host pass.
  bool Leads = true;
  /// The leading pass has run already.
  bool FollowsLeader = false;
  /// The AMD GPU that it compiles for, or "".
  llvm::StringRef Gpu;
};

} // namespace hiplift

#endif
