// Reloading is a new process: no library can be trusted to unload, or to forget its statics.
#pragma once

#include <spinneret/outline.hpp>
#include <spinneret/reloader.hpp>

#include "child.hpp"

namespace spn::check {

class Relauncher : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.service(
        spn_reloader{.vet = slot<&Relauncher::vet>, .restart = slot<&Relauncher::restart>});
  }

 private:
  const char* vet(const char* save) {
    try {
      const Words rehearsal{"rehearse", "--turns=3", fmt::format("--resume={}", save),
                            Child::trace_option};
      trouble_ = Child(Outline(*this).command() + rehearsal).finish(usual_patience).trouble;
    } catch (const Failure& failure) {
      trouble_ = failure.what();
    }
    std::replace(trouble_.begin(), trouble_.end(), '\n', ' ');
    if (trouble_.ends_with('.')) trouble_.pop_back();  // It goes into the caller's sentence.
    return trouble_.empty() ? nullptr : trouble_.c_str();
  }

  const char* restart(const char* name) {
    const std::string line = read_file("/proc/self/cmdline");
    Words command;
    for (const std::string_view word : split(line, '\0')) {
      if (word == "--reloaded") break;  // The rest is what the last restart added.
      command.emplace_back(word);
    }
    command = command + Words{"--reloaded", fmt::format("--name={}", name)};
    const std::string program = Outline(*this).command().front();
    execv(program.c_str(), as_arguments(command).data());
    trouble_ = cannot("run", program).what();
    return trouble_.c_str();
  }

  std::string trouble_;
};

}  // namespace spn::check
