#pragma once

#include <deque>
#include <map>
#include <spinneret/outline.hpp>

#include "film.hpp"
#include "recording_format.hpp"

namespace spn::replay {

// Today's content with a film's props laid over it, so that all looks and reads as it did then.
class Scenery {
 public:
  explicit Scenery(const Tool& tool) : tool_(tool) {
    for (const Declaration& table : Outline(tool).all(SPN_DECLARED_TABLE)) {
      for (const Row row : tool.rows(table.name)) todays_ = std::max(todays_, size_t{row} + 1);
    }
    by_row_.resize(todays_);
  }

  // Before any seat has it. A prop takes the place of today's row of its name, whose flourishes it
  // then gets. If there is none, or the row looked otherwise earlier in the film, it is a new row.
  Row add(const std::string& bytes) {
    if (const auto known = rows_.find(bytes); known != rows_.end()) return known->second;
    if (rows_.size() == most_props) throw wire::Garbled("it has over 200,000 rows");
    prop_bytes_ += bytes.size();
    if (prop_bytes_ > largest_take) throw wire::Garbled("its rows are over 16 MiB");
    const Prop& prop = props_.emplace_back(wire::hold<Prop>({}, bytes)).value;
    Row row = row_named(tool_, prop.table, prop.id);
    if (!row || by_row_[row] != nullptr) {
      row = static_cast<Row>(by_row_.size());
      by_row_.emplace_back();
    }
    by_row_[row] = &prop;
    return rows_[bytes] = row;
  }

  const void* const* facet(const char* name) {
    std::vector<const void*>& column = columns_[name];
    if (!column.empty()) return column.data();
    const void* const* todays = tool_.any_facet(name);
    column.assign(todays, todays + todays_);
    column.resize(by_row_.size());
    overlay(column, name, &Prop::look);
    overlay(column, name, &Prop::message);
    overlay(column, name, &Prop::gauge_style);
    overlay(column, name, &Prop::affix);
    return column.data();
  }

  spn_rows rows(const char* table) const {
    return std::string_view(table) == "ledgers" ? lend(ledgers) : lend(tool_.rows(table));
  }
  const char* row_id(Row row) const {
    return is_new(row) ? by_row_[row]->id.c_str() : tool_.id_of(row).data();
  }
  const char* row_table(Row row) const {
    return is_new(row) ? by_row_[row]->table.c_str() : tool_.table_of(row).data();
  }
  void fail(const char* reason) const { tool_.fail(reason); }

  std::vector<Row> ledgers;  // Those of the moment that is shown.

 private:
  static constexpr size_t most_props = 200'000;

  bool is_new(Row row) const { return row >= todays_ && row < by_row_.size(); }

  template <class T>
  void overlay(std::vector<const void*>& column, std::string_view name,
               std::vector<T> Prop::*facet) const {
    if (name != name_of<T>) return;
    for (size_t row = 0; row < by_row_.size(); ++row) {
      const Prop* prop = by_row_[row];
      if (prop != nullptr && !(prop->*facet).empty()) column[row] = (prop->*facet).data();
    }
  }

  const Tool& tool_;
  size_t todays_ = 1;  // One more than the catalogue's last row.
  std::deque<wire::Held<Prop>> props_;
  size_t prop_bytes_ = 0;
  std::map<std::string, Row> rows_;  // By the prop's bytes.
  std::vector<const Prop*> by_row_;
  std::map<std::string, std::vector<const void*>> columns_;
};

}  // namespace spn::replay
