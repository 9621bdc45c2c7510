#include "json.hpp"

#ifdef __SSE2__
#define RAPIDJSON_SSE2
#endif
#include <rapidjson/reader.h>

#include "input_file.hpp"
#include "json_fault.hpp"

namespace spn::host {
namespace {

constexpr string_view byte_order_mark = "\uFEFF";
constexpr size_t max_file_bytes = size_t{16} << 20;
constexpr size_t max_nesting = 64;
constexpr size_t max_values = 1'000'000;

// Its handlers are named as the parser calls them.
// NOLINTBEGIN(readability-identifier-naming)
class TreeBuilder : public rapidjson::BaseReaderHandler<> {
 public:
  // Texts are decoded where they lie, in a copy. The source is left whole, to count lines in.
  TreeBuilder(string_view file, string_view source, Arena& arena)
      : file_(file), source_(source), copy_(arena.copy(source)), arena_(arena) {}

  Json build() {
    using namespace rapidjson;
    InsituStringStream stream(copy_);
    constexpr unsigned flags = kParseInsituFlag | kParseCommentsFlag | kParseNumbersAsStringsFlag;
    const ParseResult result = rapidjson::Reader().Parse<flags>(stream, *this);
    if (!result.IsError()) return pending_.front();
    throw Error("{}:{}", file_, json_fault(source_, result));
  }

  bool Null() { return add({Json::null, "null"}); }
  bool Bool(bool value) { return add({Json::boolean, value ? "true"sv : "false"sv}); }
  bool RawNumber(const char* at, size_t n, bool /*copy*/) {
    return add({Json::number, chars(at, n)});
  }
  bool String(const char* at, size_t n, bool /*copy*/) { return add({Json::quoted, chars(at, n)}); }
  bool StartArray() { return open(); }
  bool StartObject() { return open(); }
  bool EndArray(size_t /*size*/) { return close(Json::array); }

  bool Key(const char* at, size_t size, bool /*copy*/) {
    move_to(static_cast<size_t>(at - copy_));
    key_ = {at, size};
    return true;
  }

  bool EndObject(size_t size) {
    const auto is_note = [](const Json& member) {
      return (member.key.starts_with('_') && member.key != "_"sv) || member.key == "$schema"sv;
    };
    const auto first = pending_.end() - static_cast<ptrdiff_t>(size);
    pending_.erase(std::remove_if(first, pending_.end(), is_note), pending_.end());
    if (size > 1) refuse_twins();
    return close(Json::object);
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  void move_to(size_t offset) {
    for (; line_end_ < offset; ++line_) line_end_ = source_.find('\n', line_end_ + 1);
  }

  bool add(Json value) {
    if (++values_ > max_values) throw Error("{}: it holds over {} values", file_, max_values);
    value.key = std::exchange(key_, "");
    value.line = line_;
    pending_.push_back(value);
    return true;
  }

  bool open() {
    add({});
    open_.push_back(pending_.size());
    if (open_.size() <= max_nesting) return true;
    throw Error("{}:{}: it nests over {} deep", file_, line_, max_nesting);
  }

  std::span<const Json> innermost() const { return std::span(pending_).subspan(open_.back()); }

  bool close(Json::Kind kind) {
    Json& whole = pending_[open_.back() - 1];
    Json filled(kind, {arena_.copy(innermost()), innermost().size()}, whole.key);
    filled.line = whole.line;
    whole = filled;
    pending_.resize(open_.back());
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
    for (const size_t first : open_) {
      if (const string_view key = pending_[first - 1].key; !key.empty()) path += format("{}.", key);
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
  std::vector<size_t> open_;   // Where those items start.
  std::vector<const Json*> sorted_;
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

string_view Json::as_text() const {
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
