// A kernel launch in device code. AMD GPUs have no dynamic parallelism.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

class DeviceLaunch final : public Check {
public:
  using Check::Check;

private:
  void visitStmt(const Stmt &S) override {
    const FunctionDecl *Caller = Context.function();
    if (!Caller || !isa<CUDAKernelCallExpr, RecoveryExpr>(S) || !isDeviceOnly(*Caller))
      return;
    SourceLocation Chevrons = findChevrons(cast<Expr>(S));
    if (Chevrons.isInvalid() || Context.isReportedByEngine("device-launch", Chevrons))
      return;
    Context
        .report("device-launch", Chevrons,
                "device code launches a kernel, which AMD GPUs cannot do; launch it from the host")
        .block();
  }

  static bool isDeviceOnly(const FunctionDecl &Function) {
    return Function.hasAttr<CUDAGlobalAttr>() ||
           (Function.hasAttr<CUDADeviceAttr>() && !Function.hasAttr<CUDAHostAttr>());
  }

  // Where Clang refuses a launch, it keeps the kernel's name and the arguments.
  SourceLocation findChevrons(const Expr &Call) const {
    if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(&Call))
      return Launch->getConfig() ? Launch->getConfig()->getBeginLoc() : SourceLocation();
    ArrayRef<const Expr *> Parts = cast<RecoveryExpr>(Call).subExpressions();
    if (Parts.empty())
      return {};
    const SourceManager &SM = Context.AST.getSourceManager();
    std::optional<Token> Next = Lexer::findNextToken(SM.getSpellingLoc(Parts.front()->getEndLoc()),
                                                     SM, Context.AST.getLangOpts());
    return Next && Next->is(tok::lesslessless) ? Next->getLocation() : SourceLocation();
  }
};

} // namespace

DEFINE_CHECK(DeviceLaunch)

} // namespace hiplift
