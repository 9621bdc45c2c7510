#include "json.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <bitset>

#include "input_file.hpp"

namespace spn::host {
namespace {

constexpr string_view byte_order_mark = "\uFEFF";
constexpr size_t max_file_bytes = size_t{16} << 20;
constexpr size_t max_nesting = 64;
constexpr size_t max_values = 1'000'000;
constexpr size_t usual_pending = 128;

constexpr auto plain_letters = [] {
  std::array<bool, 256> plain{};
  for (size_t letter = ' '; letter <= '~'; ++letter)
    plain[letter] = letter != '"' && letter != '\\' && letter != ':';
  return plain;
}();

// The members of these are named as the parser calls them.
// NOLINTBEGIN(readability-identifier-naming)

// Steps over the plain start of a text, which the parser would copy onto itself letter by letter.
struct Stream : rapidjson::InsituStringStream {
  char* PutBegin() {
    char* const start = src_;
    if (start != head_ && start[-1] == '"') {  // Otherwise it is a number.
      while (plain_letters[static_cast<uint8_t>(*src_)]) ++src_;
      if (*src_ != '"') ++*unplain_texts;
    }
    dst_ = src_;
    return start;
  }

  size_t* unplain_texts;
};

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
      : file_(file), source_(source), copy_(arena.copy(source)), arena_(arena) {
    pending_.reserve(usual_pending);
  }

  Json build() {
    using namespace rapidjson;
    Stream stream{copy_, &unplain_texts_};
    constexpr unsigned flags = kParseInsituFlag | kParseCommentsFlag | kParseNumbersAsStringsFlag;
    const ParseResult result = rapidjson::Reader().Parse<flags>(stream, *this);
    if (!result.IsError()) return pending_.front();
    const string_view before = source_.substr(0, result.Offset());
    int column = 1;
    for (auto rest = before.substr(before.rfind('\n') + 1); !rest.empty(); utf8::take(rest))
      ++column;
    move_to(before.size());
    const bool stray = before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',') &&
                       source_.find_first_of("]}", before.size()) == before.size();
    const char* why = stray ? "Remove the comma before this." : GetParseError_En(result.Code());
    if (source_.substr(before.size()).starts_with("“")) why = "Use straight quotes.";
    throw Error("{}:{}:{}: {}", file_, line_, column, why);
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
    key_ = {at, size};
    return true;
  }

  bool EndObject(size_t size) {
    const auto first = pending_.end() - static_cast<ptrdiff_t>(size);
    if (may_have_notes_or_twins({first, size})) {
      pending_.erase(std::remove_if(first, pending_.end(), is_note), pending_.end());
      refuse_twins();
    }
    return close(Json::object);
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  // An array or an object that has not ended yet.
  struct Open {
    size_t first;          // Where its items start, in `pending_`.
    size_t unplain_texts;  // How many came before its key.
  };

  static bool is_note(const Json& member) {
    return (member.key.starts_with('_') && member.key != "_"sv) || member.key == "$schema"sv;
  }

  // Keys that differ in their length or at either end are no twins, and most keys do.
  static bool may_have_notes_or_twins(std::span<const Json> members) {
    std::bitset<512> seen;
    for (const Json& member : members) {
      const string_view key = member.key;
      if (key.empty() || key[0] == '_' || key[0] == '$') return true;
      const size_t mark =
          (size_t(key.front()) * 23 + size_t(key.back()) + key.size() * 89) % seen.size();
      if (seen[mark]) return true;
      seen[mark] = true;
    }
    return false;
  }

  void move_to(size_t offset) {
    for (; line_end_ < offset; ++line_) line_end_ = source_.find('\n', line_end_ + 1);
  }

  [[gnu::always_inline]] bool add(Json::Kind kind, string_view spelling) {
    if (++values_ > max_values) throw Error("{}: it holds over {} values", file_, max_values);
    Json value(kind, spelling, std::exchange(key_, ""));
    value.line = line_;
    value.plain = std::exchange(unplain_before_, unplain_texts_) == unplain_texts_;
    pending_.push_back(value);
    return true;
  }

  bool open() {
    open_.push_back({pending_.size() + 1, unplain_before_});
    add(Json::null, "");
    if (open_.size() <= max_nesting) return true;
    throw Error("{}:{}: it nests over {} deep", file_, line_, max_nesting);
  }

  std::span<const Json> innermost() const {
    return std::span(pending_).subspan(open_.back().first);
  }

  bool close(Json::Kind kind) {
    const auto [first, unplain_texts] = open_.back();
    Json& whole = pending_[first - 1];
    Json filled(kind, {arena_.copy(innermost()), innermost().size()}, whole.key);
    filled.line = whole.line;
    filled.plain = unplain_texts == unplain_texts_;
    whole = filled;
    pending_.erase(pending_.begin() + static_cast<ptrdiff_t>(first), pending_.end());
    open_.pop_back();
    return true;
  }

  void refuse_twins() {
    sorted_.clear();
    for (const Json& member : innermost()) sorted_.push_back(&member);
    std::sort(sorted_.begin(), sorted_.end(), [](const Json* a, const Json* b) {
      return std::tuple(a->key.size(), a->key, a) < std::tuple(b->key.size(), b->key, b);
    });
    const auto twins = std::adjacent_find(sorted_.begin(), sorted_.end(),
                                          [](auto* a, auto* b) { return a->key == b->key; });
    if (twins == sorted_.end()) return;
    string path;
    for (const Open& outer : open_) {
      if (const string_view key = pending_[outer.first - 1].key; !key.empty())
        path += format("{}.", key);
    }
    throw Error("{}:{}: {}{}: also on line {}", file_, twins[1]->line, path, twins[1]->key,
                twins[0]->line);
  }

  string_view file_, source_, key_;
  char* copy_;
  Arena& arena_;
  size_t line_end_ = source_.find('\n'), values_ = 0;
  uint32_t line_ = 1;
  std::vector<Json> pending_;  // Each open array or object, followed by its items so far.
  std::vector<Open> open_;
  size_t unplain_texts_ = 0, unplain_before_ = 0;  // So far, and as of the last value.
  std::vector<const Json*> sorted_;
};

}  // namespace

Json read_json(const string& file, Arena& arena) {
  const InputFile input(file);
  if (input.fault() != 0)
    throw Error("{}: {}", file, std::generic_category().message(input.fault()));
  const size_t size = input.size();
  if (size > max_file_bytes) throw Error("{}: it is over {} MiB", file, max_file_bytes >> 20);
  const auto bytes = std::make_unique_for_overwrite<char[]>(size);
  if (!input.read(0, bytes.get(), size)) throw Error("{}: unreadable", file);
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
