#pragma once

#include "model/rules/rules.h"

namespace tw::lua {

/// The version of what a script may use, which it can state as `api`.
constexpr int apiVersion = 1;

struct Script
{
    QString file;      ///< For errors.
    QByteArray source; ///< UTF-8.
};

/// Runs the script's top level, and gives its functions as the rules of `level`.
Result<std::unique_ptr<rules::Rules>> loadRules(const Script &script, const Level &level,
                                                Seed seed = {});

/// The names of all that `world:` can be followed by.
QStringList worldFunctions();

} // namespace tw::lua
