// What every part of a plugin stands on, and the handles that every role may hold.
#pragma once

#include <spinneret/plugin.h>

#include <exception>
#include <spinneret/schema.hpp>
#include <string>

namespace spn {

inline constexpr spn_linkage optional = SPN_OPTIONAL;

// Throw this, or any std::exception, to fail. It is caught at the boundary and given to the host.
class Failure : public std::exception {
 public:
  explicit Failure(std::string reason) : reason_(static_cast<std::string&&>(reason)) {}
  const char* what() const noexcept override { return reason_.c_str(); }

 private:
  std::string reason_;
};

// Out of line, so that a check which may fail costs the code round it no more than a branch.
[[noreturn, gnu::cold, gnu::noinline]] inline void give_up(const char* reason,
                                                           const char* more = "") {
  throw Failure(std::string(reason) + more);
}

// One instance of a plugin: its parts, made in order and destroyed in reverse.
class Parts {
 public:
  explicit Parts(size_t count) { parts_.reserve(count); }
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    while (!parts_.empty()) parts_.pop_back();
  }

  template <class Part>
  void adopt(Part* part) {
    parts_.emplace_back(part);
    by_number_[number<Part>] = part;
  }

  template <class Part>
  Part& get() const {
    void* const part = by_number_[number<Part>];
    if (part == nullptr)
      give_up("a part is missing from spn::plugin<...>, or comes too late in it");
    return *static_cast<Part*>(part);
  }

 private:
  // Every call through a table finds its part, so each type is numbered as its library loads.
  static inline size_t numbered = 0;
  template <class Part>
  static inline const size_t number = numbered++;

  std::vector<Owned> parts_;
  std::vector<void*> by_number_ = std::vector<void*>(numbered);
};

class Context {
 public:
  Context(const spn_host* host, spn_context* raw, const Parts* parts = nullptr)
      : host_(host), raw_(raw), parts_(parts) {}

  void log(spn_log_level level, const std::string& line) const {
    host_->log(raw_, level, line.c_str());
  }
  void fail(const char* reason) const { host_->fail(raw_, reason); }

  std::span<const Row> rows(const char* table) const { return span(host_->rows(raw_, table)); }
  Row row(const char* tables, const char* id, spn_linkage linkage = SPN_REQUIRED) const {
    return host_->row(raw_, tables, id, linkage);
  }
  Row message(const char* id) const { return row("messages", id); }
  std::string_view id_of(Row row) const { return host_->row_id(raw_, row); }
  std::string_view table_of(Row row) const { return host_->row_table(raw_, row); }

  // Another part of this plugin. In a constructor, only one listed earlier.
  template <class Part>
  Part& part() const {
    return parts_->get<Part>();
  }

  const spn_host& host() const { return *host_; }
  spn_context* raw() const { return raw_; }

 private:
  const spn_host* host_;
  spn_context* raw_;
  const Parts* parts_;
};

// One facet of every row.
template <class T>
class Facet {
 public:
  explicit Facet(const Context& context, spn_linkage linkage = SPN_REQUIRED)
      : rows_(context.host().facet(context.raw(), name_of<T>, sizeof(T), linkage)) {}

  const T* find(Row row) const { return static_cast<const T*>(rows_[row]); }
  const T& operator[](Row row) const {
    const T* facet = find(row);
    if (facet == nullptr) give_up("a row lacks the facet ", name_of<T>);
    return *facet;
  }

 private:
  const void* const* rows_;
};

// A plugin keeps the numbers that tune it in a table of its own, as a facet of the row "rules".
template <class T>
const T& tuning(const Context& context, const char* table) {
  return Facet<T>(context)[context.row(table, "rules")];
}

// The base of each service's C++ face.
template <class Table>
class Service {
 public:
  explicit Service(const Context& context, spn_linkage linkage = SPN_REQUIRED)
      : binding_(context.host().service(context.raw(), name_of<Table>, sizeof(Table), linkage)) {}

  // False if it is optional and nobody provides it.
  explicit operator bool() const { return binding_ != nullptr; }

 protected:
  template <auto Function, class... Arguments>
  auto call(Arguments... arguments) const {
    if (binding_ == nullptr) give_up(name_of<Table>, " is not there to be called");
    return (static_cast<const Table*>(binding_->functions)->*Function)(binding_->self,
                                                                       arguments...);
  }

  // A provider that has failed returns nothing.
  template <class T>
  static const T& given(const T* result) {
    if (result == nullptr) give_up(name_of<Table>, " gave no answer");
    return *result;
  }

 private:
  const spn_binding* binding_;
};

// One case of a family, ready to call: `verbs_[effect].call<&spn_verb::run>(&cast)`.
template <class Table>
class Case {
 public:
  Case(const spn_binding& binding, const void* parameters)
      : binding_(binding), parameters_(parameters) {}

  template <auto Function>
  bool has() const {
    return static_cast<const Table*>(binding_.functions)->*Function != nullptr;
  }
  template <auto Function, class... Arguments>
  auto call(Arguments... arguments) const {
    return (static_cast<const Table*>(binding_.functions)->*Function)(binding_.self, parameters_,
                                                                      arguments...);
  }

 private:
  const spn_binding& binding_;
  const void* parameters_;
};

// A family whose functions take (self, parameters, ...).
template <class Table>
class Family {
 public:
  explicit Family(const Context& context)
      : cases_(context.host().cases(context.raw(), name_of<Table>)) {}

  uint32_t size() const { return cases_.size; }
  Case<Table> operator[](Variant variant) const {
    return {cases_.data[variant.which], variant.parameters};
  }

 private:
  spn_bindings cases_;
};

}  // namespace spn
