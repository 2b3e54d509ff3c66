// A field that the struct's counterpart lacks. Tokens cannot tell whose field a name is.
#include "checks/check.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hiplift {
namespace {

const RecordDecl *findRecord(QualType Type) {
  if (Type.isNull())
    return nullptr;
  const clang::Type *Object = Type->getPointeeOrArrayElementType();
  return Object->getAsRecordDecl();
}

StringRef nameOf(const RecordDecl &Record) {
  const TypedefNameDecl *Alias = Record.getTypedefNameForAnonDecl();
  return Alias ? Alias->getName() : Record.getName();
}

// The tables list a field of an unnamed inner struct under the outer one.
const RecordDecl *findNamedRecord(const RecordDecl *Record) {
  while (Record && nameOf(*Record).empty())
    Record = dyn_cast<RecordDecl>(Record->getDeclContext());
  return Record;
}

class UnsupportedField final : public Check {
public:
  using Check::Check;

private:
  // When retargeting, Clang has failed on the field. It has then either kept only the object, or
  // taken the name for a slip and put a similar field in its place.
  void visitStmt(const Stmt &S) override {
    if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
      const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
      if (Field && Field->getIdentifier() && (!Context.Retargets || hasFailed()))
        check(Field->getParent(), Member->getMemberLoc());
    } else if (const auto *Failed = dyn_cast<RecoveryExpr>(&S)) {
      if (Failed->subExpressions().size() == 1)
        check(findRecord(Failed->subExpressions().front()->getType()), Failed->getEndLoc());
    } else if (const auto *List = dyn_cast<InitListExpr>(&S)) {
      checkDesignators(findRecord(List->getType()), List);
    }
  }

  void visitDecl(const Decl &D) override {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    const auto *Failed = Variable ? dyn_cast_or_null<RecoveryExpr>(Variable->getInit()) : nullptr;
    if (Failed)
      for (const Expr *Part : Failed->subExpressions())
        checkDesignators(findRecord(Variable->getType()), dyn_cast<InitListExpr>(Part));
  }

  bool hasFailed() const { return Context.AST.getDiagnostics().hasErrorOccurred(); }

  void checkDesignators(const RecordDecl *Record, const InitListExpr *List) {
    if (!Record || !List)
      return;
    for (const Expr *Item : (List->getSyntacticForm() ? List->getSyntacticForm() : List)->inits())
      if (const auto *Named = dyn_cast_or_null<DesignatedInitExpr>(Item))
        if (Named->designators().front().isFieldDesignator())
          check(Record, Named->designators().front().getFieldLoc());
  }

  bool isTypeNamed(const RecordDecl &Record, StringRef Name) const {
    const IdentifierInfo *Identifier = Context.PP.getIdentifierInfo(Name);
    const MacroInfo *Macro = Context.PP.getMacroInfo(Identifier);
    if (Macro && Macro->getNumTokens() == 1 && Macro->tokens().front().getIdentifierInfo())
      Identifier = Macro->tokens().front().getIdentifierInfo();
    return llvm::any_of(Context.AST.getTranslationUnitDecl()->lookup(Identifier),
                        [&](const NamedDecl *D) {
                          const auto *Alias = dyn_cast<TypedefNameDecl>(D);
                          return declaresSameEntity(
                              Alias ? Alias->getUnderlyingType()->getAsRecordDecl() : D, &Record);
                        });
  }

  void readFieldRows() {
    std::unique_ptr<char, decltype(&free)> Rules(hiplift_dump_rules(), free);
    for (StringRef Row : llvm::split(Rules ? Rules.get() : "", '\n')) {
      auto [Kind, Rest] = llvm::getToken(Row);
      auto [Struct, Field] = llvm::getToken(Rest).first.split('.');
      if (Kind == "name" && !Field.empty())
        StructsByField[Field].push_back(Struct.str());
    }
  }

  // Returns the CUDA struct with such a field that became `Record`. Only a failed compile asks.
  std::string findCudaStruct(const RecordDecl &Record, StringRef Field) {
    if (StructsByField.empty())
      readFieldRows();
    for (const std::string &Struct : StructsByField[Field]) {
      std::optional<hiplift_mapping> Mapping = Context.lookUp(Struct);
      if (Mapping && Mapping->target && isTypeNamed(Record, Mapping->target))
        return Struct;
    }
    return nameOf(Record).str();
  }

  void check(const RecordDecl *Inner, SourceLocation At) {
    const RecordDecl *Record = findNamedRecord(Inner);
    StringRef Field = Record ? Context.writtenName(At) : "";
    if (Field.empty() || Context.isUserCode(Record->getLocation()))
      return;
    std::string Struct = nameOf(*Record).str();
    if (Context.Retargets && hasFailed())
      Struct = findCudaStruct(*Record, Field);
    std::optional<hiplift_mapping> Mapping = Context.lookUp(Struct + "." + Field);
    if (!Mapping || Mapping->target)
      return;
    std::string Message = ("the field '" + Field + "' of '" + Struct + "'").str();
    if (*Mapping->library)
      Message += std::string(" (") + Mapping->library + ")";
    Message += " has no counterpart in ROCm";
    if (*Mapping->instead)
      Message += std::string("; the nearest is '") + Mapping->instead + "'";
    if (*Mapping->note)
      Message += std::string("; ") + Mapping->note;
    Context.report("unsupported-field", At, Message).highlight(At).Blocks = hasFailed();
  }

  llvm::StringMap<std::vector<std::string>> StructsByField;
};

} // namespace

DEFINE_CHECK(UnsupportedField)

} // namespace hiplift
