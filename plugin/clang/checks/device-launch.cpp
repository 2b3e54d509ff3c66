// A kernel launch, or a call of the runtime, in device code. AMD GPUs have no dynamic parallelism.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

bool isDeviceOnly(const FunctionDecl &Function) {
  return Function.hasAttr<CUDAGlobalAttr>() ||
         (Function.hasAttr<CUDADeviceAttr>() && !Function.hasAttr<CUDAHostAttr>());
}

class DeviceLaunch final : public Check {
public:
  using Check::Check;

private:
  // Clang refuses such a launch and leaves it out of the AST, so this looks for its chevrons. The
  // engine has seen those that no macro hides.
  void visitDecl(const Decl &D) override {
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    if (!Function || !isDeviceOnly(*Function) || !Function->doesThisDeclarationHaveABody() ||
        !Function->getBody() || Function->getBody()->getSourceRange().isInvalid())
      return;
    BeforeThanCompare<SourceLocation> IsBefore(Context.AST.getSourceManager());
    ArrayRef<SourceLocation> Launches = Context.Parsed.Launches;
    SourceRange Body = Function->getBody()->getSourceRange();
    for (const auto *At = llvm::lower_bound(Launches, Body.getBegin(), IsBefore);
         At != Launches.end() && IsBefore(*At, Body.getEnd()); ++At)
      if (!Context.isReportedByEngine("device-launch", *At))
        Context
            .report("device-launch", *At,
                    "device code launches a kernel, which AMD GPUs cannot do; launch it from the "
                    "host")
            .block();
  }

  // Such calls come in numbers and have one remedy, so the first is enough.
  void visitStmt(const Stmt &S) override {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const auto *Failed = dyn_cast<RecoveryExpr>(&S);
    const Expr *Callee = nullptr;
    if (Call && !Context.Retargets)
      Callee = Call->getCallee();
    else if (Failed && Context.Retargets && !Failed->subExpressions().empty())
      Callee = Failed->subExpressions().front();
    if (HasReportedCall || !Callee || !Context.function() || !isDeviceOnly(*Context.function()))
      return;
    SourceLocation At = Callee->IgnoreImpCasts()->getBeginLoc();
    StringRef Name = Context.writtenName(At);
    if (!isRuntimeCall(Name, *Callee->IgnoreImpCasts()))
      return;
    HasReportedCall = true;
    Context
        .report("device-launch", At,
                "device code calls '" + Name +
                    "', and HIP's runtime serves only the host; call it from there")
        .highlight(At)
        .block();
  }

  bool isRuntimeCall(StringRef Name, const Expr &Callee) const {
    const NamedDecl *Function = findNamedFunction(Callee);
    if (!Function || !Name.starts_with("cuda") || Context.isUserCode(Function->getLocation()))
      return false;
    // hiplift's device functions keep CUDA's name, or start with hiplift_.
    std::optional<hiplift_mapping> Mapping = Context.lookUp(Name);
    StringRef Target = Mapping && Mapping->target ? Mapping->target : "";
    return Target.starts_with("hip") && !Target.starts_with("hiplift_");
  }

  bool HasReportedCall = false;
};

} // namespace

DEFINE_CHECK(DeviceLaunch)

} // namespace hiplift
