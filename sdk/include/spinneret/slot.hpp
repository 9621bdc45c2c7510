// Turns a member function into the C function that a table asks for:
//
//   spn_walking{.step = spn::slot<&Walking::step>}
//
// Where C passes or returns a pointer, the member may use a reference. Exceptions stop here.
#pragma once

#include <spinneret/context.hpp>

namespace spn {

template <class Method>
struct Signature;

template <class Result_, class Part_, class... Parameters>
struct Signature<Result_ (Part_::*)(Parameters...)> {
  using Result = Result_;
  using Part = Part_;

  template <auto Method, class... Arguments>
  [[gnu::always_inline]] static Result invoke(Part& part, Arguments... arguments) {
    return (part.*Method)(adapt<Parameters>(arguments)...);
  }

 private:
  template <class Parameter, class Argument>
  static Parameter adapt(Argument argument) {
    if constexpr (std::is_reference_v<Parameter>) {
      return *static_cast<std::remove_reference_t<Parameter>*>(argument);
    } else {
      return argument;
    }
  }
};

template <class Result, class Part, class... Parameters>
struct Signature<Result (Part::*)(Parameters...) const>
    : Signature<Result (Part::*)(Parameters...)> {};

template <class Result, class Part, class First, class... Others>
First* first_parameter(Result (Part::*)(First&, Others...));
template <class Result, class Part, class First, class... Others>
First* first_parameter(Result (Part::*)(First&, Others...) const);

// What a member function's first parameter refers to: an event, options or a case's parameters.
template <auto Method>
using SubjectOf = std::remove_cv_t<std::remove_pointer_t<decltype(first_parameter(Method))>>;

template <auto Method>
using PartOf = typename Signature<decltype(Method)>::Part;

template <auto Method, class Result, class... Arguments>
[[gnu::always_inline]] inline Result guarded(PartOf<Method>& part,
                                             Arguments... arguments) noexcept {
  using Called = Signature<decltype(Method)>;
  try {
    if constexpr (std::is_reference_v<typename Called::Result>) {
      return &Called::template invoke<Method>(part, arguments...);
    } else if constexpr (std::is_void_v<typename Called::Result>) {
      Called::template invoke<Method>(part, arguments...);
    } else {
      return Called::template invoke<Method>(part, arguments...);
    }
  } catch (const std::exception& error) {
    part.fail(error.what());
  }
  return Result();
}

template <auto Method>
struct Slot {
  template <class Result, class... Arguments>
  using Function = Result (*)(void*, Arguments...);

  template <class Result, class... Arguments>
  constexpr operator Function<Result, Arguments...>() const {
    if constexpr (std::is_null_pointer_v<decltype(Method)>) {
      return nullptr;
    } else {
      return [](void* self, Arguments... arguments) -> Result {
        return guarded<Method, Result>(static_cast<Parts*>(self)->get<PartOf<Method>>(),
                                       arguments...);
      };
    }
  }
};

template <auto Method>
inline constexpr Slot<Method> slot;

}  // namespace spn
