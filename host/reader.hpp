// Reads JSON into described structs, with names meaning what they do to the pack that wrote it.
#pragma once

#include "json.hpp"
#include "registry.hpp"

namespace spn::host {

// Thrown on meeting a row that was left out: whatever refers to one is left out too.
struct LeftOut : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Reader {
 public:
  Reader(const Registry& registry, Arena& arena, const Pack& author)
      : registry_(registry), arena_(arena), author_(author) {}

  // Lays the keys of a definition or a patch over a row.
  void write_row(Row& row, const Json& keys, const std::string& file, bool patch);
  // Reads one field of a struct that is in no row.
  void write_field(const Field& field, const Json& json, std::byte* object);
  const Row& row(std::string_view tables, const Json& json) const;

  // After an error: the path to it from the row, and its line (0 at the row itself).
  std::string path() const;
  uint32_t line() const { return trail_.empty() ? 0 : trail_.back().json->line; }

 private:
  enum class Edit : uint8_t { set, add, remove };

  struct Step {
    const Json* json;
    size_t index;  // In its array, if it has no key.
  };

  // Where a struct or a field lies. Inside a list or a variant there is no path: nothing there can
  // be patched by itself.
  struct Place {
    Place inner(const Field& field) const;

    std::byte* at;
    const std::byte* initial;
    std::string path{};
  };

  static std::pair<std::string_view, Edit> split_edit(std::string_view key);

  void write_key(const Json& member);
  std::byte* storage_for(const Piece& piece);
  void merge(const Type& type, const Json& json, const Place& place, std::string_view tag = {});
  void assign(const Field& field, const Json& json, Edit edit, const Place& place);
  void record(const Place& place, Ledger::Change change, bool differs);

  void edit_list(const Field& field, const Json& json, Edit edit, std::byte* at);
  void insert(const Field& field, const Json& json, Bytes& list);
  void merge_keyed(const Field& field, const Json& json, const Place& place);
  Bytes elements(const Field& field, const Json& json);
  void store_list(const Field& field, const Bytes& list, std::byte* at);

  void read_value(const Field& field, const Json& json, std::byte* at);
  spn_variant read_variant(const Field& field, const Json& json);

  const Registry& registry_;
  Arena& arena_;
  const Pack& author_;
  std::vector<Step> trail_;  // Left as it is by an exception, to say where that came from.
  Row* row_ = nullptr;
  const Piece* piece_ = nullptr;
  const std::string* file_ = nullptr;
  bool patch_ = false;
};

}  // namespace spn::host
