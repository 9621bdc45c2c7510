#include "json.hpp"

#include <rapidjson/reader.h>

#include "input_file.hpp"
#include "json_fault.hpp"

namespace spn::host {
namespace {

constexpr string_view byte_order_mark = "\uFEFF";
constexpr size_t max_file_bytes = size_t{16} << 20;
constexpr size_t max_nesting = 64;
constexpr size_t max_values = 1'000'000;
constexpr size_t most_searched = 100;  // More keys than this are sorted instead.

enum LetterSort : uint8_t { plain_letter, unplain_letter, parsers_letter };

constexpr auto letter_sorts = [] {
  std::array<LetterSort, 256> sorts{};
  for (size_t letter = 0; letter < sorts.size(); ++letter) {
    if (letter == ':' || letter > '~') sorts[letter] = unplain_letter;
    if (letter == '"' || letter == '\\' || letter < ' ') sorts[letter] = parsers_letter;
  }
  return sorts;
}();

// The members of these are named as the parser calls them.
// NOLINTBEGIN(readability-identifier-naming)

// Steps over a text up to its first escape. The parser would copy it onto itself letter by letter.
struct Stream : rapidjson::InsituStringStream {
  char* PutBegin() {
    char* const start = src_;
    dst_ = start;
    if (start == head_ || start[-1] != '"') return start;  // It is a number.
    char* end = start;
#pragma GCC unroll 8
    while (letter_sorts[static_cast<uint8_t>(*end)] == plain_letter) ++end;
    if (*end != '"') {
      ++*unplain_texts;
      while (letter_sorts[static_cast<uint8_t>(*end)] != parsers_letter) ++end;
    }
    src_ = dst_ = end;
    return start;
  }

  size_t* unplain_texts;
};

// The parser finds this in place of its own, which copies the stream to and fro between tokens.
[[gnu::always_inline]] inline void SkipWhitespace(Stream& stream) {
  char* next = stream.src_;
  while (*next <= ' ' && (*next == ' ' || *next == '\n' || *next == '\r' || *next == '\t')) ++next;
  stream.src_ = next;
}

}  // namespace
}  // namespace spn::host

template <>
struct rapidjson::StreamTraits<spn::host::Stream> : StreamTraits<InsituStringStream> {};

namespace spn::host {
namespace {

class TreeBuilder : public rapidjson::BaseReaderHandler<> {
 public:
  // Texts are decoded where they lie, in a copy. The source is left whole, to count lines in.
  TreeBuilder(string_view file, string_view source, Arena& arena)
      : file_(file), source_(source), copy_(arena.copy(source)), arena_(arena) {}

  Json build() {
    using namespace rapidjson;
    Stream stream{copy_, &unplain_texts_};
    constexpr unsigned flags = kParseInsituFlag | kParseCommentsFlag | kParseNumbersAsStringsFlag;
    const ParseResult result = rapidjson::Reader().Parse<flags>(stream, *this);
    if (!result.IsError()) return pending_.front();
    throw Error("{}:{}", file_, json_fault(source_, result));
  }

  bool Null() { return add(Json::null, "null"); }
  bool Bool(bool value) { return add(Json::boolean, value ? "true"sv : "false"sv); }
  bool RawNumber(const char* at, size_t n, bool /*copy*/) { return add(Json::number, {at, n}); }
  bool String(const char* at, size_t n, bool /*copy*/) { return add(Json::quoted, {at, n}); }
  bool StartArray() { return open(); }
  bool StartObject() { return open(); }
  bool EndArray(size_t /*size*/) { return close(Json::array); }

  bool Key(const char* at, size_t size, bool /*copy*/) {
    move_to(static_cast<size_t>(at - copy_));
    next_->key = {at, size};
    const uint64_t mark = uint64_t{1} << rough_hash(next_->key) % 64;
    if ((open_->marks & mark) != 0 || *at == '_' || *at == '$') look_closer();
    open_->marks |= mark;
    return true;
  }

  bool EndObject(size_t /*size*/) {
    if (open_->has_notes) next_ = std::remove_if(&pending_[open_->first], next_, is_note);
    if (open_->may_have_twins) refuse_twins();
    return close(Json::object);
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  // An array or an object that has not ended yet.
  struct Open {
    size_t first;          // Where its items start, in `pending_`.
    size_t unplain_texts;  // How many came before its key.
    uint64_t marks;  // A bit for each key, by its hash. It spares most objects a search for twins.
    bool has_notes, may_have_twins;
  };

  static bool is_note(const Json& member) {
    return (member.key.starts_with('_') && member.key != "_"sv) || member.key == "$schema"sv;
  }

  // At the key that has just been read.
  [[gnu::noinline]] void look_closer() {
    if (is_note(*next_)) {
      open_->has_notes = true;
    } else if (innermost().size() > most_searched ||
               Json(Json::object, innermost()).find(next_->key) != nullptr) {
      open_->may_have_twins = true;
    }
  }

  void move_to(size_t offset) {
    for (; line_end_ < offset; ++line_) line_end_ = source_.find('\n', line_end_ + 1);
  }

  [[gnu::always_inline]] bool add(Json::Kind kind, string_view spelling) {
    Json value(kind, spelling, next_->key);
    value.line = line_;
    value.plain = std::exchange(unplain_before_, unplain_texts_) == unplain_texts_;
    *next_++ = value;
    if (++values_ > max_values || next_ == std::to_address(pending_.end())) make_room();
    next_->key = "";
    return true;
  }

  [[gnu::noinline]] void make_room() {
    if (values_ > max_values) throw Error("{}: it holds over {} values", file_, max_values);
    const size_t size = pending_.size();
    pending_.resize(size * 2);
    next_ = &pending_[size];
  }

  bool open() {
    const size_t unplain_texts = unplain_before_;
    add(Json::null, "");
    if (open_ == &nest_.back())
      throw Error("{}:{}: it nests over {} deep", file_, line_, max_nesting);
    *++open_ = {static_cast<size_t>(next_ - pending_.data()), unplain_texts};
    return true;
  }

  std::span<const Json> innermost() const { return {&pending_[open_->first], next_}; }

  bool close(Json::Kind kind) {
    Json& whole = pending_[open_->first - 1];
    Json filled(kind, {arena_.copy(innermost()), innermost().size()}, whole.key);
    filled.line = whole.line;
    filled.plain = open_->unplain_texts == unplain_texts_;
    whole = filled;
    next_ = &whole + 1;
    next_->key = "";
    --open_;
    return true;
  }

  void refuse_twins() {
    std::vector<const Json*> sorted;
    for (const Json& member : innermost()) sorted.push_back(&member);
    std::sort(sorted.begin(), sorted.end(), [](const Json* a, const Json* b) {
      return std::tuple(a->key.size(), a->key, a) < std::tuple(b->key.size(), b->key, b);
    });
    const auto twins = std::adjacent_find(sorted.begin(), sorted.end(),
                                          [](auto* a, auto* b) { return a->key == b->key; });
    if (twins == sorted.end()) return;
    string path;
    for (const Open& outer : std::span(&nest_[1], open_ + 1)) {
      if (const string_view key = pending_[outer.first - 1].key; !key.empty())
        path += format("{}.", key);
    }
    throw Error("{}:{}: {}{}: also on line {}", file_, twins[1]->line, path, twins[1]->key,
                twins[0]->line);
  }

  string_view file_, source_;
  char* copy_;
  Arena& arena_;
  size_t line_end_ = source_.find('\n'), values_ = 0;
  uint32_t line_ = 1;
  // Each open array or object, followed by its items so far, up to the place of the next value.
  std::vector<Json> pending_ = std::vector<Json>(32, {Json::null, ""});
  Json* next_ = pending_.data();
  std::array<Open, 1 + max_nesting> nest_{};  // The first stands for the file.
  Open* open_ = nest_.data();
  size_t unplain_texts_ = 0, unplain_before_ = 0;  // So far, and as of the last value.
};

}  // namespace

Json read_json(const string& file, Arena& arena) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw Error("{}: {}", file, error.message());
  if (size > max_file_bytes) throw Error("{}: it is over {} MiB", file, max_file_bytes >> 20);
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a string would be filled with zeroes first.
  const auto bytes = std::make_unique_for_overwrite<char[]>(size);
  if (!read_part(file, 0, std::span(bytes.get(), size))) throw Error("{}: unreadable", file);
  string_view source(bytes.get(), size);
  if (source.find('\0') != string::npos) throw Error("{}: it is not UTF-8; is it UTF-16?", file);
  if (source.starts_with(byte_order_mark)) source.remove_prefix(byte_order_mark.size());
  const Json root = TreeBuilder(file, source, arena).build();
  if (root.kind != Json::object) throw Error("{}: it must hold one object, in braces", file);
  return root;
}

void read_members(string_view file, const Json& json,
                  const std::function<void(const Json&)>& read) {
  for (const Json& member : json.items()) {
    try {
      read(member);
    } catch (const Error& error) {
      throw Error("{}:{}: {}: {}", file, member.line, member.key, error.what());
    }
  }
}

Error Json::mismatch(string_view expected) const {
  if (kind == array) return Error("expected {}, but found a list", expected);
  if (kind == object) return Error("expected {}, but found an object", expected);
  return Error("expected {0}, but found {1}{2}{1}", expected, is_text() ? "\"" : "",
               text().substr(0, 60));
}

string_view Json::checked_text() const {
  if (!is_text()) throw mismatch("text in quotes");
  if (!utf8::valid(text())) throw mismatch("valid UTF-8 with no zero");
  return text();
}

bool Json::as_bool() const {
  const bool spelt = kind == word && (text() == "true" || text() == "false");
  if (kind != boolean && !spelt) throw mismatch("true or false");
  return text() == "true";
}

int64_t Json::as_integer(int64_t least, int64_t most) const {
  const auto value = kind == number || kind == word ? parse_integer(trimmed(text())) : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  throw mismatch(format("a whole number from {} to {}", least, most));
}

spn_point Json::as_point() const {
  if (kind != array || items().size() != 2) throw mismatch("[x, y]");
  return {static_cast<int32_t>(items()[0].as_integer(-max_coordinate, max_coordinate)),
          static_cast<int32_t>(items()[1].as_integer(-max_coordinate, max_coordinate))};
}

spn_roll Json::as_roll() const {
  if (const std::optional<spn_roll> roll = parse_roll(text())) return *roll;
  throw mismatch(format(R"(dice such as "2d4+1" or 3: 0 to {} of up to {} sides, within ±{})",
                        max_dice, max_sides, max_bonus));
}

}  // namespace spn::host
