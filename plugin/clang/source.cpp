#include "source.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace hiplift {
namespace {

bool isWordByte(char Byte) { return isAlnum(Byte) || Byte == '_'; }

// An edit may move a call's arguments. Returns the place in `To` of the word at `Offset` of `From`,
// or 0 if it was not kept.
size_t findMovedWord(StringRef From, size_t Offset, StringRef To) {
  StringRef Word = firstWord(From.substr(Offset));
  if (Offset == 0 || Word.empty())
    return 0;
  for (size_t At = To.find(Word); At != StringRef::npos; At = To.find(Word, At + 1))
    if ((At == 0 || !isWordByte(To[At - 1])) && firstWord(To.substr(At)) == Word)
      return At;
  return 0;
}

} // namespace

StringRef firstWord(StringRef Text) { return Text.take_while(isWordByte); }

Source::Source(StringRef Text) : Written(Text) {}

Source::Source(const hiplift_source &Input, const hiplift_options &Options, bool Applies)
    : Written(Input.text, Input.length) {
  Result.reset(hiplift_translate(&Input, &Options));
  if (!Result)
    report_bad_alloc_error("hiplift ran out of memory");
  if (Applies && Result->text && Result->edit_count)
    applyEdits();
}

const hiplift_result &Source::result() const {
  static constexpr hiplift_result Empty = {};
  return Result ? *Result : Empty;
}

StringRef Source::prologue() const {
  return isRewritten() ? StringRef(Result->text + Result->prologue_offset, Result->prologue_length)
                       : "";
}

void Source::applyEdits() {
  Compiled.assign(Result->text, Result->length);
  Compiled.erase(Result->prologue_offset, Result->prologue_length);
  size_t Added = 0, Removed = 0;
  for (const hiplift_edit &Edit : edits()) {
    EditStarts.push_back(Edit.offset + Added - Removed);
    Added += replacementOf(EditStarts.size() - 1).size();
    Removed += Edit.length;
  }
}

StringRef Source::replacementOf(size_t Edit) const {
  bool IsPrologue = Edit == 0 && Result->prologue_length;
  return IsPrologue ? "" : StringRef(edits()[Edit].text, edits()[Edit].text_length);
}

size_t Source::toWritten(size_t CompiledOffset) const {
  size_t Count = upper_bound(EditStarts, CompiledOffset) - EditStarts.begin();
  if (Count == 0)
    return CompiledOffset;
  const hiplift_edit &Edit = edits()[Count - 1];
  StringRef Replacement = replacementOf(Count - 1);
  size_t Inside = CompiledOffset - EditStarts[Count - 1];
  if (Inside >= Replacement.size())
    return Edit.offset + Edit.length + (Inside - Replacement.size());
  return Edit.offset +
         findMovedWord(Replacement, Inside, written().substr(Edit.offset, Edit.length));
}

// Returns the compiled offset of the written byte, or the one after it if `IsLast`.
size_t Source::mapWrittenByte(size_t Offset, bool IsLast) const {
  size_t Count =
      partition_point(edits(), [&](const hiplift_edit &Edit) { return Edit.offset <= Offset; }) -
      edits().begin();
  if (Count == 0)
    return Offset + IsLast;
  const hiplift_edit &Edit = edits()[Count - 1];
  StringRef Replacement = replacementOf(Count - 1);
  size_t Start = EditStarts[Count - 1], Inside = Offset - Edit.offset;
  if (Inside >= Edit.length)
    return Start + Replacement.size() + (Inside - Edit.length) + IsLast;
  if (IsLast)
    return Start + Replacement.size();
  return Start + findMovedWord(written().substr(Edit.offset, Edit.length), Inside, Replacement);
}

std::pair<size_t, size_t> Source::toCompiled(size_t Offset, size_t Length) const {
  if (!isRewritten())
    return {Offset, Offset + Length};
  size_t Begin = mapWrittenByte(Offset, /*IsLast=*/false);
  return {Begin, Length ? mapWrittenByte(Offset + Length - 1, /*IsLast=*/true) : Begin};
}

} // namespace hiplift
