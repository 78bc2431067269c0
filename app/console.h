#pragma once

#include "model/base/jsontext.h"
#include "model/base/result.h"
#include "model/level/problem.h"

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

    void print(const QString &line) { write(line.toUtf8() + '\n'); }
    /// Part of a line, for results that are too large to be put together first.
    void write(const QByteArray &bytes) { m_hasFailed = m_out.write(bytes) < 0 || m_hasFailed; }
    /// Whether some of the results could not be written.
    bool hasFailed() const { return m_hasFailed; }
    void print(const QJsonObject &json) { write(jsonText(json) + '\n'); }
    void note(const QString &line) { m_err.write(line.toUtf8() + '\n'); }
    /// Reports the error; a command returns the result.
    [[nodiscard]] ExitCode fail(const Error &error);

private:
    QIODevice &m_out;
    QIODevice &m_err;
    bool m_hasFailed = false;
};

/// The text of an object without its braces, to which more can be added.
inline QByteArray membersOf(const QJsonObject &json)
{
    return jsonText(json).mid(1).chopped(1);
}

/// "error" or "warning", in every language.
QString severityWord(const Problem &problem);
/// "file:place: severity: message [code]", as compilers put it.
QString problemLine(const Problem &problem);

/// The problem's place and message.
Error errorOf(const Problem &problem);

} // namespace tw
