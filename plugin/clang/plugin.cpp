// The two ways in which Clang starts the plugin: as an AST action, and, for compiles that build no
// AST, through the pragma in start.h.
#include "session.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace hiplift {
namespace {

// Another major version lays its classes out differently, so this runs before anything uses one.
__attribute__((constructor(101))) void checkClangVersion() {
  std::string Loader = getClangFullCPPVersion();
  if (Loader.find("Clang " CLANG_VERSION_MAJOR_STRING ".") != std::string::npos)
    return;
  fprintf(stderr,
          "error: hiplift: the plugin was built for Clang %d and cannot run in %s; use that "
          "version, or build hiplift with -DHIPLIFT_CLANG_VERSION=N\n",
          CLANG_VERSION_MAJOR, Loader.c_str());
  _Exit(EXIT_FAILURE);
}

class Consumer final : public ASTConsumer {
public:
  explicit Consumer(Session &Work) : Work(Work) {}

private:
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      Work.addTopLevel(*D);
    return true;
  }
  void HandleTranslationUnit(ASTContext &AST) override { Work.finish(&AST); }

  Session &Work;
};

class Action final : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler, StringRef) override {
    if (Session *Work = Session::start(Compiler))
      return std::make_unique<Consumer>(*Work);
    return std::make_unique<ASTConsumer>();
  }
  // The session reads the options, because the pragma gets none.
  bool ParseArgs(const CompilerInstance &, const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

class StartPragma final : public PragmaHandler {
public:
  StartPragma() : PragmaHandler("hiplift_start") {}

private:
  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &) override {
    PP.DiscardUntilEndOfDirective();
    // A compile's preprocessor loads modules through the compiler that owns it.
    auto &Compiler = static_cast<CompilerInstance &>(PP.getModuleLoader());
    if (!Compiler.hasASTConsumer() && !std::exchange(HasStarted, true))
      Session::start(Compiler);
  }

  bool HasStarted = false;
};

// NOLINTBEGIN(bugprone-throwing-static-initialization): Clang is built without exceptions.
FrontendPluginRegistry::Add<Action> RegisterAction("hiplift", "translate CUDA to HIP");
PragmaHandlerRegistry::Add<StartPragma> RegisterPragma("hiplift", "translate CUDA to HIP");
// NOLINTEND(bugprone-throwing-static-initialization)

} // namespace
} // namespace hiplift
