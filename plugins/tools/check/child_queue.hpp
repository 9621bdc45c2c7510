#pragma once

#include <deque>
#include <spinneret/child.hpp>

namespace spn::check {

// Runs commands a few at a time, each with a trace, and gives their results in order.
class ChildQueue {
 public:
  explicit ChildQueue(std::chrono::milliseconds patience) : patience_(patience) {}

  void add(const Invocation& command) { waiting_.push_back(command + Child::trace_option); }

  Child::Result next() {
    for (; !waiting_.empty() && running_.size() < most_at_once; waiting_.pop_front())
      running_.emplace_back(waiting_.front());
    Child::Result result = running_.front().finish(patience_);
    running_.pop_front();
    if (result.trouble.empty() && !result.trace.ends_with("#finished\n") &&
        !result.output.ends_with("1 passed, 0 failed\n")) {
      result.trouble = "something ended the process early, as exit() would";
    }
    return result;
  }

  void stop() {
    waiting_.clear();
    running_.clear();
  }

 private:
  static constexpr size_t most_at_once = 5;

  std::chrono::milliseconds patience_;
  std::deque<Invocation> waiting_;
  std::deque<Child> running_;
};

}  // namespace spn::check
