// With warp=native, a mask of lanes that has no bits for the upper half of a wave.
#include "checks/device_code.h"

using namespace clang;

namespace hiplift {
namespace {

class WarpMask final : public Check {
public:
  using Check::Check;

private:
  void visitStmt(const Stmt &S) override {
    StringRef Name = Context.Options.native_warps ? libraryCallee(S, Context) : "";
    if (!takesLaneMask(Name) || !cast<CallExpr>(S).getNumArgs())
      return;
    const Expr *Mask = cast<CallExpr>(S).getArg(0)->IgnoreImpCasts();
    if (isa<CXXDefaultArgExpr>(Mask) || !isNarrowMask(Mask->getType(), Context) ||
        isBallot(Mask, Context) || mayDependOnPlatform(*Mask, Context))
      return;
    // HIP's own error about the mask does not say what to do.
    Context
        .report("warp-mask", Mask->getBeginLoc(),
                "the mask of '" + Name +
                    "' has 32 bits, but with 'warp=native' a wave may have 64 lanes; give it a "
                    "64-bit type")
        .highlight(Mask->getSourceRange())
        .Blocks = Context.AST.getDiagnostics().hasErrorOccurred();
  }
};

} // namespace

DEFINE_CHECK(WarpMask)

} // namespace hiplift
