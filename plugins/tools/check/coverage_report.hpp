// What `check` never looked at, from the notes in its children's traces.
#pragma once

#include <fmt/format.h>

#include <map>
#include <set>
#include <spinneret/lines.hpp>
#include <spinneret/words.hpp>

namespace spn::check {

// The rest of each note in a trace that starts with the word.
inline Words notes_in(std::string_view trace, std::string_view word) {
  Words found;
  const std::string start = fmt::format("#{}\t", word);
  for (const std::string_view line : split_at('\n', trace)) {
    if (line.starts_with(start)) found.emplace_back(line.substr(start.size()));
  }
  return found;
}

class CoverageReport {
 public:
  // The survey's trace, or a run's.
  void add(std::string_view trace) {
    for (const std::string_view line : split_at('\n', trace)) {
      const size_t tab = line.find('\t');
      if (line.starts_with('#') && tab != std::string_view::npos)
        notes_[std::string(line.substr(1, tab - 1))].emplace(line.substr(tab + 1));
    }
  }

  Words lines() {
    Words lines;
    if (!notes_["met"].empty())
      lines.push_back(fmt::format("rows conjured: {}", notes_["met"].size()));
    const auto list = [&](const char* wanted, const char* seen, std::string_view complaint) {
      for (const std::string& name : notes_[wanted]) {
        if (!notes_[seen].contains(name)) lines.push_back(fmt::format("{} {}", complaint, name));
      }
    };
    list("handler", "ran", "no run reached the handler");
    list("has", "called", "no run called");
    list("action", "given", "no run gave the action");
    list("stage", "started", "no run started at the stage");
    for (const char* word : {"unseen", "illegible"})
      lines.insert(lines.end(), notes_[word].begin(), notes_[word].end());
    return lines;
  }

 private:
  std::map<std::string, std::set<std::string>> notes_;  // By their first word.
};

}  // namespace spn::check
