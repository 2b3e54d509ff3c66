// Loops that do nothing but wait for another thread's write.
#ifndef HIPLIFT_CLANG_CHECKS_SPIN_LOOP_H
#define HIPLIFT_CLANG_CHECKS_SPIN_LOOP_H

#include "checks/wave_outline.h"

namespace hiplift {

struct SpinLoop {
  MemoryAccess Poll;
  /// What the polled value is compared with, or null.
  const clang::Expr *Awaited;
};

/// Returns what `S` waits for, if it is such a loop, or calls a function that begins with one.
std::optional<SpinLoop> asSpinLoop(const clang::Stmt &S, BarrierFinder &Barriers,
                                   const CheckContext &Context);

} // namespace hiplift

#endif
