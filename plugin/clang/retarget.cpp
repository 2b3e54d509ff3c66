#include "retarget.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace hiplift {
namespace {

constexpr llvm::StringLiteral PreambleName = "<hiplift preamble>";

// With -nogpuinc there may be no ROCm.
constexpr llvm::StringLiteral ImplicitIncludes = "#if __has_include(<hip/hip_runtime.h>)\n"
                                                 "#include <hip/hip_runtime.h>\n"
                                                 "#include <hiplift/minmax.h>\n"
                                                 "#endif\n";

std::string attribute(StringRef Lines, StringRef File) {
  return ("#line 1 \"" + Lexer::Stringify(File) + "\"\n" + Lines + "#line 1 \"<built-in>\"\n")
      .str();
}

std::string makePreamble(const LangOptions &Language, const Source &Macros,
                         const hiplift_settings &Settings) {
  std::string Text;
  // ccache hashes the files that the line markers of -E name.
  for (const char *Path : ArrayRef(Settings.rule_files.items, Settings.rule_files.count))
    Text += attribute("", Path);
  // The macros go first, since they may configure the headers that follow.
  if (Macros.isRewritten())
    Text += attribute(Macros.compiled(), "<command line>") + Macros.prologue().str();
  if (Language.HIP)
    Text += ImplicitIncludes;
  return Text;
}

// Returns the place of the first -include, -imacros or -include-pch after Clang's own HIP header.
size_t findUserIncludes(StringRef Predefines) {
  constexpr llvm::StringLiteral Wrapper = "#include \"__clang_hip_runtime_wrapper.h\"\n";
  if (size_t At = Predefines.find(Wrapper); At != StringRef::npos)
    return At + Wrapper.size();
  return std::min(Predefines.find("\n#include "), Predefines.size() - 1) + 1;
}

// Has the preprocessor read `Text` next, as if it were included here.
void enterText(Preprocessor &PP, StringRef Text, StringRef Name) {
  SourceManager &SM = PP.getSourceManager();
  SourceLocation Here = static_cast<Lexer *>(PP.getCurrentLexer())->getSourceLocation();
  FileID ID = SM.createFileID(llvm::MemoryBuffer::getMemBufferCopy(Text, Name),
                              SM.getFileCharacteristic(Here), 0, 0, Here);
  PP.EnterSourceFile(ID, nullptr, Here);
}

} // namespace

Source translateMacroOptions(CompilerInstance &Compiler, const Sources &Files) {
  std::string Text;
  for (const auto &[Option, IsUndef] : Compiler.getPreprocessorOpts().Macros) {
    StringRef Line = StringRef(Option).take_until([](char C) { return C == '\n' || C == '\r'; });
    auto [Head, Body] = Line.split('=');
    Text += "#undef " + firstWord(Head).str() + "\n";
    // The second line end stands in for one that a final backslash takes.
    if (!IsUndef)
      Text += ("#define " + Head + " " + (Line.contains('=') ? Body : "1")).str() +
              (Body.ends_with("\\") ? "\\\n\n" : "\n");
  }
  return Files.translate("", Text);
}

void enterPreamble(CompilerInstance &Compiler, const Source &Macros,
                   const hiplift_settings &Settings) {
  Preprocessor &PP = Compiler.getPreprocessor();
  std::string Preamble = makePreamble(Compiler.getLangOpts(), Macros, Settings);
  if (PP.getCurrentLexer()) {
    enterText(PP, Preamble, PreambleName);
    return;
  }
  // A precompiled header may hold CUDA, or a translation with other options. Until Clang loads it,
  // the predefines include its source instead.
  Compiler.getPreprocessorOpts().ImplicitPCHInclude.clear();
  std::string Predefines = PP.getPredefines();
  Predefines.insert(findUserIncludes(Predefines), Preamble);
  PP.setPredefines(std::move(Predefines));
}

bool wasTranslated(StringRef Preprocessed) { return Preprocessed.contains(PreambleName); }

void replaceMainFile(Preprocessor &PP, Sources &Files) {
  SourceManager &SM = PP.getSourceManager();
  FileID Old = SM.getMainFileID();
  OptionalFileEntryRef File = SM.getFileEntryRefForID(Old);
  if (!File)
    return;
  const Source &Text =
      Files.add(File->getUniqueID(), Files.translate(File->getName(), SM.getBufferData(Old)));
  if (!Text.isRewritten())
    return;
  llvm::MemoryBufferRef Buffer(Text.compiled(), File->getName());
  SM.overrideFileContents(*File, Buffer);
  SM.getSLocEntry(Old).getFile().getContentCache().SourceLineCache = {};
  // A file's ID has room for only as many bytes as the file had.
  FileID New = SM.createFileID(*File, {}, SM.getFileCharacteristic(SM.getLocForStartOfFile(Old)));
  SM.setMainFileID(New);
  auto *Reader = static_cast<Lexer *>(PP.getCurrentLexer());
  Reader->~Lexer();
  new (Reader) Lexer(New, Buffer, PP);
}

// With `#line 1` in its place, coverage maps and the back end's messages would still count the
// added lines, and an include guard would no longer spare the file from being read again.
void enterPrologue(Preprocessor &PP, const Source &Text) {
  if (!Text.prologue().empty())
    enterText(PP, Text.prologue(), "<hiplift prologue>");
}

void acceptNvccDialect(CompilerInstance &Compiler) {
  static constexpr llvm::StringLiteral Groups[] = {"c++11-narrowing", "enum-constexpr-conversion",
                                                   "missing-template-arg-list-after-template-kw",
                                                   "register", "reserved-user-defined-literal"};
  for (StringRef Group : Groups)
    if (!llvm::is_contained(Compiler.getDiagnosticOpts().Warnings, "error=" + Group.str()))
      Compiler.getDiagnostics().setDiagnosticGroupWarningAsError(Group, false);
}

void optimizeAsNvcc(CodeGenOptions &Options) {
  Options.RelaxedAliasing = true;
  Options.StrictReturn = false;
  // A lane that only receives from a shuffle often passes a variable that it never set.
  Options.EnableNoundefAttrs = false;
}

void dropRocmWarnings(Decl &TopLevel) {
  if (auto *Group = dyn_cast<LinkageSpecDecl>(&TopLevel))
    for (Decl *Member : Group->decls())
      dropRocmWarnings(*Member);
  const auto *Named = dyn_cast<NamedDecl>(&TopLevel);
  if (!Named || !Named->hasAttrs() || !Named->getIdentifier() ||
      !Named->getName().starts_with("hip"))
    return;
  if (Named->getName() == "hipError_t")
    TopLevel.dropAttr<WarnUnusedResultAttr>();
  else if (TopLevel.getASTContext().getSourceManager().isInSystemHeader(TopLevel.getLocation()))
    TopLevel.dropAttr<DeprecatedAttr>();
}

// Clang gives no checksum to lines that a line marker names.
void dropChecksum(SourceManager &SM, FileID ID) {
  SourceLocation Start = SM.getLocForStartOfFile(ID);
  int Name = static_cast<int>(SM.getLineTableFilenameID(SM.getFilename(Start)));
  SM.AddLineNote(Start, /*the next line=*/2, Name, false, false, SM.getFileCharacteristic(Start));
}

} // namespace hiplift
