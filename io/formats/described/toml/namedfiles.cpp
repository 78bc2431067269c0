#include "io/formats/described/toml/namedfiles.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw::described {

std::optional<Blob> NamedFiles::get(const QString &name, const Section &owner, const char *key)
{
    const QString path = QDir::cleanPath(QString(name).replace(u'\\', u'/'));
    if (!staysInside(path) || path.contains(u':')) {
        owner.fail(key, Tr::tr("\"%1\" is not inside the description's folder.").arg(name));
        return {};
    }
    if (const auto known = m_description.files.find(path); known != m_description.files.end())
        return known->second;
    if (!m_description.namedFiles.contains(path))
        m_description.namedFiles.append(path);
    const Result<Blob> found = m_fetch(path);
    const Result<QByteArray> bytes =
        found ? found->read(limits::definitionBytes - m_bytes) : found.error();
    if (!bytes) {
        warn(owner, key, Tr::tr("%1: %2").arg(path, bytes.error().cause));
        return {};
    }
    m_bytes += bytes->size();
    return m_description.files[path] = Blob(*bytes);
}

void NamedFiles::warn(const Section &owner, const char *key, const QString &message)
{
    if (std::ranges::count(m_description.warnings, message, &Problem::message) == 0) {
        m_description.warnings.push_back({.code = descriptionProblemCode,
                                          .severity = Severity::Warning,
                                          .message = message,
                                          .line = owner.line(key)});
    }
}

} // namespace tw::described
