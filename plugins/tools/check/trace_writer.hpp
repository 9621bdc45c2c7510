// Writes a trace. trace_file.hpp describes its lines.
#pragma once

#include <map>
#include <set>
#include <spinneret/lines.hpp>
#include <spinneret/tracer.hpp>

#include "case_coverage.hpp"
#include "field_changes.hpp"

namespace spn::check {

class TraceWriter {
 public:
  TraceWriter(const Tool& tool, std::string path, int64_t focus)
      : tool_(tool), path_(std::move(path)), focus_(focus), field_changes_(tool) {
    if (!file_) throw cannot("open", path_);
  }

  // Goes on in another world.
  void follow(spn_world* raw) {
    const World& world = world_ = World::borrow(tool_, raw);
    world.on_drawn(*this);
    world.on_accepted(*this);
    Outline(tool_).watch(world, *this);
    coverage_.follow(tool_, world, [this](const char* word, const std::string& function) {
      note(fmt::format("{}\t{}", word, function));
    });
    if (focus_ != 0) field_changes_.follow(world);
  }

  // Each is written once.
  void note(const std::string& line) {
    if (notes_.insert(line).second) put("#" + line + "\n");
  }

  bool flush() const {
    const bool written = std::fflush(file_.get()) == 0;
    if (!written) tool_.fail(cannot("write", path_).what());
    return written;
  }

  void drawn(const spn_draw& draw) {
    write({draw.event, draw.plugin, draw.handler}, draw.stream, draw.bound, draw.value);
  }

  void yielded(const char* event, const char* plugin, const char* handler) {
    if (named_.includes(plugin)) note(fmt::format("ran\t{}: {}", event, handler));
    if (focus_ != SPN_FOCUS_ALL && focus_ != command_) return;
    field_changes_.update([&](const std::string& field, const std::string& value) {
      write({event, plugin, handler}, field, '=', utf8::harmless(value));
    });
  }

  void accepted(int32_t /*seat*/, const spn_command& command) {
    if (!named_.empty()) note(fmt::format("given\t{}", tool_.id_of(command.action)));
    end_command(fmt::format("{} [{}, {}] {} {}", tool_.id_of(command.action), command.target.x,
                            command.target.y, command.slot, tool_.id_of(command.choice)));
  }

  // After a tool has arranged the world by hand.
  void end_step(const std::string& label) {
    yielded("", "", "");
    end_command(utf8::harmless(label));
  }

 private:
  void end_command(const std::string& command) {
    std::map<std::string, uint64_t, std::less<>> digests;
    for (const auto& [name, hash] : world_.digests()) digests.emplace(name, hash);
    for (const auto& [name, hash] : digests_) digests.try_emplace(name, 0);
    for (const auto& [name, hash] : digests) {
      if (digests_[name] != hash) write({}, name, '#', fmt::format("{:016x}", hash));
    }
    digests_ = std::move(digests);
    write({}, "command", '>', command);
    if (++command_ == focus_) field_changes_.update(nullptr);
    if (!flush()) world_.inspect().fail("its trace cannot be written");
  }

  struct Handler {
    std::string_view event, plugin, handler;
  };

  void write(const Handler& by, std::string_view subject, const auto& sign, const auto& value) {
    put(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", world_.status().turn, by.event, by.plugin,
                    utf8::harmless(by.handler), subject, sign, value));
  }
  void put(const std::string& line) const { std::fputs(line.c_str(), file_.get()); }

  const Tool& tool_;
  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::fopen(path_.c_str(), "we"),
                                                        std::fclose};
  int64_t focus_, command_ = 1;
  FieldChanges field_changes_;
  World world_ = World::borrow(tool_, nullptr);
  std::map<std::string, uint64_t, std::less<>> digests_;
  std::set<std::string, std::less<>> notes_;
  NamedPacks named_{tool_};
  CaseCoverage coverage_;
};

// Traces for other tools.
class TracerService : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.service(spn_tracer{.trace = slot<&TracerService::trace>});
    declare.service(spn_trace_steps{.end_step = slot<&TracerService::end_step>});
  }

 private:
  void trace(spn_world* world, const char* path, int64_t focus) {
    traces_.try_emplace(path, *this, path, focus).first->second.follow(world);
  }
  void end_step(const char* path, const char* label) {
    const auto found = traces_.find(path);
    if (found == traces_.end()) throw Failure(fmt::format("no trace is being written to {}", path));
    found->second.end_step(label);
  }

  std::map<std::string, TraceWriter> traces_;
};

}  // namespace spn::check
