#pragma once

#include <QString>

#include <vector>

namespace tw {

struct JunitCase
{
    enum class End : std::uint8_t { Passed, Failed, Skipped };

    QString name;
    End end = End::Passed;
    QString reason;
};

/// A report for build servers, as one suite that is named after the file or folder at `path`.
QByteArray junitOf(const QString &path, const std::vector<JunitCase> &cases);

} // namespace tw
