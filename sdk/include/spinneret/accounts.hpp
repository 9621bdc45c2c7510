// What map mechanics have cost and paid. accounts.h says what each field means.
#pragma once

#include <spinneret/accounts.h>

#include <spinneret/rules.hpp>

namespace spn {

using Account = spn_account;

template <>
inline constexpr const char* name_of<Account> = SPN_ACCOUNT;

}  // namespace spn
