// With warp=native, a ballot that loses the upper half of a wave on its way into 32 bits.
//
// A ballot has only 32 bits in an NVIDIA compile, so this looks at where the value goes, and not
// for a conversion.
#include "checks/device_code.h"

using namespace clang;

namespace hiplift {
namespace {

class TruncatedBallot final : public Check {
public:
  using Check::Check;

private:
  void visitDecl(const Decl &D) override {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    if (Variable && !Variable->getType()->getContainedAutoType())
      checkFlow(Variable->getInit(), Variable->getType());
  }

  void visitStmt(const Stmt &S) override {
    if (!Context.Options.native_warps)
      return;
    if (const auto *Store = dyn_cast<BinaryOperator>(&S); Store && Store->isAssignmentOp()) {
      if (!isBallot(Store->getLHS(), Context))
        checkFlow(Store->getRHS(), Store->getLHS()->getType());
    } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&S)) {
      checkFlow(Cast->getSubExpr(), Cast->getTypeAsWritten());
    } else if (const auto *Return = dyn_cast<ReturnStmt>(&S); Return && Context.function()) {
      if (!Context.function()->getDeclaredReturnType()->getContainedAutoType())
        checkFlow(Return->getRetValue(), Context.function()->getReturnType());
    } else if (const auto *Call = dyn_cast<CallExpr>(&S)) {
      checkArguments(*Call);
    }
  }

  // A deduced parameter grows with its argument, and so does an intrinsic's mask.
  void checkArguments(const CallExpr &Call) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    if (!Callee || isa<CXXOperatorCallExpr>(Call) || takesLaneMask(libraryCallee(Call, Context)))
      return;
    for (auto [Argument, Parameter] : llvm::zip(Call.arguments(), Callee->parameters()))
      if (!Parameter->getType()->getAs<SubstTemplateTypeParmType>())
        checkFlow(Argument, Parameter->getType());
  }

  void checkFlow(const Expr *Value, QualType Target) {
    if (!Context.Options.native_warps || !Value || !isNarrowMask(Target, Context) ||
        !isBallot(Value, Context) || keepsOnlyLowLanes(*Value))
      return;
    Context
        .report("truncated-ballot", Value->getBeginLoc(),
                "with 'warp=native' this mask may have 64 lanes, and '" +
                    Target.getUnqualifiedType().getAsString() +
                    "' drops the upper ones; keep it in 64 bits, and count it with '__popcll' or "
                    "'__ffsll'")
        .highlight(Value->getSourceRange());
  }

  // `ballot & 1` asks about one lane.
  bool keepsOnlyLowLanes(const Expr &Value) const {
    const auto *And = dyn_cast<BinaryOperator>(Value.IgnoreParenImpCasts());
    return And && And->getOpcode() == BO_And && constantOf(And->getRHS(), Context.AST);
  }
};

} // namespace

DEFINE_CHECK(TruncatedBallot)

} // namespace hiplift
