#pragma once

#include <deque>
#include <spinneret/remarks.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/utf8.hpp>

namespace spn::view {

// The remarks that have been made during the last command.
class RemarkList : public Rules {
 public:
  using Rules::Rules;

  static void declare(Declarations& declare) {
    declare.service(spn_remarks{.say = slot<&RemarkList::say>});
  }

  std::span<const Text> lines() const {
    return !texts_.empty() && serial_ == turns_.serial() ? texts_ : std::span<const Text>();
  }

 private:
  static constexpr size_t most_lines = 40;
  static constexpr size_t longest_line = 1000;

  void say(const char* line) {
    if (std::exchange(serial_, turns_.serial()) != turns_.serial()) {
      lines_.clear();
      texts_.clear();
    }
    if (lines_.size() == most_lines) return;
    const std::string& kept =
        lines_.emplace_back(utf8::spelt_out(std::string_view(line).substr(0, longest_line)));
    // A seat may be holding the list, which must not move.
    texts_.reserve(most_lines);
    texts_.push_back({kept.c_str(), static_cast<uint32_t>(kept.size())});
  }

  Turns turns_{*this};
  int64_t serial_ = 0;
  std::deque<std::string> lines_;
  std::vector<Text> texts_;
};

}  // namespace spn::view
