// Which expressions differ between the two warps of a 64-lane wave.
#ifndef HIPLIFT_CLANG_CHECKS_THREAD_DEPENDENCE_H
#define HIPLIFT_CLANG_CHECKS_THREAD_DEPENDENCE_H

#include "checks/device_code.h"

namespace hiplift {

/// How a value follows the thread's number. Parameters count as the same for all threads.
struct Dependence {
  /// How many neighbouring threads share a value, or 0 if a whole wave does.
  uint64_t Step = 0;
  /// No value comes back within a wave, as a lane's number does.
  bool IsIndex = false;
  /// It depends on `threadIdx.y` or `threadIdx.z`.
  bool UsesRows = false;

  bool splitsWave() const { return Step != 0; }
  bool isThreadIndex() const { return Step == 1 && IsIndex; }
};

class ThreadDependence {
public:
  explicit ThreadDependence(const CheckContext &Context) : Context(Context) {}

  Dependence of(const clang::Stmt *S);

private:
  Dependence derive(const clang::Stmt &S);
  Dependence ofOperator(const clang::BinaryOperator &Operator);
  Dependence ofCall(const clang::CallExpr &Call);
  Dependence ofParts(const clang::Stmt &S);

  const CheckContext &Context;
  llvm::DenseMap<const clang::Stmt *, Dependence> Known;
  unsigned Depth = 0;
};

} // namespace hiplift

#endif
