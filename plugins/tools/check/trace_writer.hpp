// What a world does, a line at a time, with tabs between seven fields:
//
//   turn, event, plugin, handler, stream, bound, value     a draw
//   turn, event, plugin, handler, field, "=", value        a change, while in focus
//   turn, "", "", "", table or stream, "#", digest         what a command changed
//   turn, "", "", "", "command", ">", the command          and then the command itself
//
// A line that starts with "#" is a note, and is never compared.
#pragma once

#include <map>
#include <set>
#include <spinneret/lines.hpp>
#include <spinneret/tracer.hpp>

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
    if (focus_ != 0) field_changes_.follow(world);
  }

  // Each is written once.
  void note(const std::string& line) {
    if (notes_.insert(line).second) put("#" + line + "\n");
  }
  void note_handlers_of(const char* pack) { subjects_.emplace(pack); }

  bool flush() const {
    const bool written = std::fflush(file_.get()) == 0;
    if (!written) tool_.fail(cannot("write", path_).what());
    return written;
  }

  void drawn(const spn_draw& draw) {
    write({draw.event, draw.plugin, draw.handler}, draw.stream, draw.bound, draw.value);
  }

  void yielded(const char* event, const char* plugin, const char* handler) {
    if (subjects_.contains(plugin)) note(fmt::format("ran\t{}: {}", event, handler));
    if (focus_ != SPN_FOCUS_ALL && focus_ != command_) return;
    field_changes_.update([&](const std::string& field, const std::string& value) {
      write({event, plugin, handler}, field, '=', utf8::harmless(value));
    });
  }

  void accepted(int32_t /*seat*/, const spn_command& command) {
    std::map<std::string, uint64_t, std::less<>> digests;
    for (const auto& [name, hash] : world_.digests()) digests.emplace(name, hash);
    for (const auto& [name, hash] : digests_) digests.try_emplace(name, 0);
    for (const auto& [name, hash] : digests) {
      if (digests_[name] != hash) write({}, name, '#', fmt::format("{:016x}", hash));
    }
    digests_ = std::move(digests);
    write({}, "command", '>',
          fmt::format("{} [{}, {}] {} {}", tool_.id_of(command.action), command.target.x,
                      command.target.y, command.slot, tool_.id_of(command.choice)));
    if (++command_ == focus_) field_changes_.update(nullptr);
    if (!flush()) world_.inspect().fail("its trace cannot be written");
  }

 private:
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
  std::set<std::string, std::less<>> notes_, subjects_;
};

// Traces for other tools.
class TracerService : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.service(spn_tracer{.trace = slot<&TracerService::trace>});
  }

 private:
  void trace(spn_world* world, const char* path, int64_t focus) {
    traces_.try_emplace(path, *this, path, focus).first->second.follow(world);
  }

  std::map<std::string, TraceWriter> traces_;
};

}  // namespace spn::check
