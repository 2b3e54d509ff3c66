// A function as a 64-lane wave runs it: where its two warps part, and what each does there.
//
// A wave has one program counter. It runs one side of a branch after the other, in an order that
// the compiler picks, so neither side can wait for the other.
#ifndef HIPLIFT_CLANG_CHECKS_WAVE_OUTLINE_H
#define HIPLIFT_CLANG_CHECKS_WAVE_OUTLINE_H

#include "checks/memory_access.h"
#include "checks/thread_dependence.h"

#include <deque>

namespace hiplift {

/// One side of a branch that may split a wave. What follows `if (...) return;` is its other side.
struct BranchSide {
  const BranchSide *Outer;
  const clang::Expr *Condition; ///< It also identifies the branch.
  unsigned Number;              ///< For an `if`, 0 where the condition holds.
  unsigned Depth;
};

/// Says whether `Inner`, which may be null, is in the branch of `Side`, and on that side or not.
bool isOnSide(const BranchSide *Inner, const BranchSide &Side);
bool isOpposite(const BranchSide *Inner, const BranchSide &Side);

struct WaveStep {
  const clang::Stmt *Code;
  const BranchSide *Side; ///< Null where the whole wave runs.
};

class WaveOutline {
public:
  WaveOutline(const clang::FunctionDecl &Function, ThreadDependence &Threads);

  /// Every statement and expression, in source order.
  llvm::ArrayRef<WaveStep> steps() const { return Steps; }

private:
  using Children = llvm::SmallVectorImpl<WaveStep>;

  const BranchSide *enter(const BranchSide *Outer, const clang::Expr *Condition, unsigned Number);
  void addBlock(const clang::CompoundStmt &Block, const BranchSide *Side, Children &Out);
  void addChildren(WaveStep Step, Children &Out);

  ThreadDependence &Threads;
  std::deque<BranchSide> Sides;
  std::vector<WaveStep> Steps;
};

/// Tells the calls and `asm` statements at which a whole block waits.
class BarrierFinder {
public:
  explicit BarrierFinder(const CheckContext &Context) : Context(Context) {}

  bool isBarrier(const clang::Stmt &S);
  bool hasBarrier(const clang::FunctionDecl &Function);

private:
  const CheckContext &Context;
  llvm::DenseMap<const clang::Stmt *, bool> Known;
  unsigned Depth = 0;
};

} // namespace hiplift

#endif
