#pragma once

#include "model/result.h"

#include <QIODevice>
#include <QJsonObject>

namespace tw {

enum class ExitCode : std::uint8_t {
    Done = 0,
    No = 1,      ///< It ran, and the answer is no.
    Failed = 2,  ///< It could not be done, and nothing was changed.
    Unknown = 3, ///< The solver ran out of time or memory.
};

/// Where a command prints: results to `out`, everything else to `err`. Always UTF-8.
class Console
{
public:
    Console(QIODevice &out, QIODevice &err) : m_out(out), m_err(err) {}

    void print(const QString &line) { m_out.write(line.toUtf8() + '\n'); }
    void print(const QJsonObject &json);
    void note(const QString &line) { m_err.write(line.toUtf8() + '\n'); }
    /// Reports the error; a command returns the result.
    [[nodiscard]] ExitCode fail(const Error &error);

private:
    QIODevice &m_out;
    QIODevice &m_err;
};

} // namespace tw
