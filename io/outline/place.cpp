#include "io/outline/place.h"

#include "io/outline/literals.h"

namespace tw::outline {
namespace {

QString regexFor(const QString &text, const QString &anyKind)
{
    static const QRegularExpression piece(R"(\{n\}|\{kind\}|[*\n]|[^{*\n]+|\{)");
    const std::map<QString, QString> wildcards{{"{n}", R"((?<n>\d++))"},
                                               {"{kind}", "(?<kind>" + anyKind + u')'},
                                               {"*", R"([^\r\n]*?)"},
                                               {"\n", R"([ \t]*+\r?\n)"}};
    QString regex;
    qsizetype numbers = text.count("{n}");
    for (const QRegularExpressionMatch &match : piece.globalMatch(text)) {
        const auto wildcard = wildcards.find(match.captured());
        if (match.captured() == "{n}" && --numbers > 0)
            regex += R"(\d++)";
        else
            regex += wildcard == wildcards.end() ? QRegularExpression::escape(match.captured())
                                                 : wildcard->second;
    }
    return regex;
}

/// For the text before a value. A name must not be the end of a longer one.
QString regexForLead(const QString &lead)
{
    if (lead.isEmpty())
        return "(?m)^";
    if (lead == "\n")
        return R"((?:\A|\n))";
    const bool startsWithName = lead.front().isLetterOrNumber() || lead.startsWith(u'{');
    return (startsWithName ? R"((?<![\w.]))" : "") + regexFor(lead, R"([\w.-]++)");
}

/// Without the check of the whole text that Qt makes for each match.
QRegularExpressionMatch matchIn(const QRegularExpression &form, const QString &text, qsizetype from)
{
    return form.match(text, from, QRegularExpression::NormalMatch,
                      QRegularExpression::DontCheckSubjectStringMatchOption);
}

/// A search must not start between the two halves of a character.
qsizetype characterStartFrom(const QString &text, qsizetype from)
{
    return text[from].isLowSurrogate() ? from + 1 : from;
}

qsizetype endOfLine(const QString &text, qsizetype from)
{
    static const QRegularExpression lineEnd(R"(\r?\n|\z)");
    return matchIn(lineEnd, text, from).capturedStart();
}

/// Before an empty line or the heading of a section.
qsizetype endOfBlock(const QString &text, qsizetype from)
{
    static const QRegularExpression blockEnd(R"(\r?\n(?:\r?\n|\[\w[\w ]*\]\s|__\w+__\s|\z)|\z)");
    return matchIn(blockEnd, text, from).capturedStart();
}

qsizetype endBeforeNextLead(const QString &text, const QRegularExpressionMatch &lead,
                            const QRegularExpression &form)
{
    const qsizetype begin = lead.capturedEnd();
    const QRegularExpressionMatch next =
        matchIn(form, text, std::max(begin, lead.capturedStart() + 1));
    const qsizetype end = next.hasMatch() ? next.capturedStart() : text.size();
    // Spaces at the end of the last line may be cells.
    return std::min(end, endOfLine(text, trimmed(text, {begin, end}).end));
}

void noteCaptures(const QRegularExpressionMatch &match, qsizetype offset, Found &found)
{
    for (const auto &[name, range] : {std::pair(u"kind", &found.kind), {u"n", &found.number}}) {
        if (const QStringView group(name); match.hasCaptured(group))
            *range = {offset + match.capturedStart(group), offset + match.capturedEnd(group)};
    }
}

} // namespace

Place::Place(const QString &text) : m_text(text)
{
    static const QRegularExpression wild(R"([*|]|\{n\}|\{kind\})");
    if (!isPath()) {
        const QString lead = text.section("{}", 0, 0);
        const QString tail = text.section("{}", 1);
        m_lead.setPattern(regexForLead(lead));
        if (!tail.isEmpty())
            m_tail.emplace(regexFor(tail, R"([\w.-]++)"));
        m_spansLines = lead.endsWith(u'\n') || tail.startsWith(u'\n');
        return;
    }
    for (const QString &typed : text.split(u'/', Qt::SkipEmptyParts)) {
        const QString test = typed.section(u'?', 1);
        Step step{.name = typed.section(u'?', 0, 0),
                  .testedKey = test.section(u'=', 0, 0),
                  .testedValue = test.section(u'=', 1)};
        QStringList choices;
        for (const QString &choice : step.name.split(u'|'))
            choices.append(regexFor(choice, ".+"));
        if (step.name.contains(wild) && step.name != "*" && step.name != "**"
            && step.name != "{kind}")
            step.form.emplace(R"((?:\A|\.)(?|)" + choices.join(u'|') + R"()\z)");
        bool isNumber = false;
        if (const int index = step.name.toInt(&isNumber); isNumber && index >= 0)
            step.index = index;
        if (step.name != ".")
            m_steps.push_back(step);
    }
}

Place Place::forKind(const QString &kind) const
{
    return Place(QString(m_text).replace("{kind}", kind));
}

Place Place::parent() const
{
    return Place(m_text.contains(u'/') ? m_text.section(u'/', 0, -2) : ".");
}

bool Place::takes(const Step &step, const Outline &outline, const Part &part, Found &found)
{
    const auto isCalled = [&](TextRange range) {
        const QStringView name = outline[range];
        if (name.isEmpty())
            return false;
        if (step.name == u"{kind}") {
            found.kind = range;
            return true;
        }
        if (!step.form)
            return name.endsWith(step.name)
                   && (name.size() == step.name.size()
                       || name.chopped(step.name.size()).endsWith(u'.'));
        const QRegularExpressionMatch match = step.form->match(name);
        noteCaptures(match, range.begin, found);
        return match.hasMatch();
    };
    const auto passes = [&](const Part *member) {
        return (outline[member->key] == step.testedKey || outline[member->name] == step.testedKey)
               && textOf(outline, *member) == step.testedValue;
    };
    const bool isAny = step.name == u"*" && !part.isAttribute;
    // A class says the kind better than a variable does.
    return (isAny || isCalled(part.name) || isCalled(part.key))
           && (step.testedKey.isEmpty() || std::ranges::any_of(outline.members(part), passes));
}

void Place::follow(const Outline &outline, const Found &from, std::size_t step,
                   std::vector<Found> &all) const
{
    if (step == m_steps.size()) {
        all.push_back(from);
        return;
    }
    const Step &next = m_steps[step];
    const Part &within = from.part;
    const bool goesDeep = next.name == u"**" && step + 1 < m_steps.size();
    bool isTaken = false;
    for (int i = static_cast<int>(within.index) + 1; i < static_cast<int>(within.past);) {
        const Part &part = outline[static_cast<PartIndex>(i)];
        Found found{part, from.kind, from.number};
        const bool fits = takes(m_steps[step + (goesDeep ? 1 : 0)], outline, part, found);
        const std::size_t before = all.size();
        if (fits)
            follow(outline, found, step + (goesDeep ? 2 : 1), all);
        isTaken = isTaken || fits;
        i = goesDeep && all.size() == before ? i + 1 : static_cast<int>(part.past);
    }
    if (isTaken || !next.index)
        return;
    if (within.hasChildren()) {
        if (const std::vector<const Part *> items = outline.items(within);
            *next.index < std::ssize(items))
            follow(outline, {*items[*next.index], from.kind, from.number}, step + 1, all);
    } else if (within.shape != Shape::Word) {
        if (const std::vector<TextRange> words = wordsIn(outline.text(), within.inside);
            *next.index < std::ssize(words))
            follow(outline, {Part::plainText(words[*next.index]), from.kind, from.number}, step + 1,
                   all);
    }
}

std::vector<Found> Place::matchesIn(const Outline &outline, TextRange within, Reach reach) const
{
    const QString text = outline[within].toString();
    std::vector<Found> all;
    if (!QStringView(text).isValidUtf16())
        return all;
    std::optional<QRegularExpressionMatch> tail;
    for (QRegularExpressionMatch lead = matchIn(m_lead, text, 0); lead.hasMatch();) {
        const qsizetype begin = lead.capturedEnd();
        qsizetype end = text.size();
        if (reach == Reach::NextMatch)
            end = endBeforeNextLead(text, lead, m_lead);
        else if (!m_spansLines || !m_tail)
            end = m_spansLines ? endOfBlock(text, begin) : endOfLine(text, begin);
        if (m_tail && (!tail || (tail->hasMatch() && tail->capturedStart() < begin)))
            tail = matchIn(*m_tail, text, begin);
        const bool hasTail = tail && tail->hasMatch() && tail->capturedStart() <= end;
        const qsizetype past = hasTail ? tail->capturedEnd() : end;
        const TextRange whole{within.begin + lead.capturedStart(), within.begin + past};
        Found found{Part::plainText(
            {within.begin + begin, within.begin + (hasTail ? tail->capturedStart() : end)})};
        found.part.whole = whole;
        noteCaptures(lead, within.begin, found);
        if (whole.end > whole.begin && !outline.isInComment(whole.begin))
            all.push_back(found);
        const qsizetype from = std::max(past, lead.capturedStart() + 1);
        if (from >= text.size())
            break;
        lead = matchIn(m_lead, text, characterStartFrom(text, from));
    }
    return all;
}

std::vector<Found> Place::allIn(const Outline &outline, const Part &within, Reach reach) const
{
    if (!isPath())
        return matchesIn(outline, within.whole, reach);
    std::vector<Found> all;
    if (!isEmpty())
        follow(outline, {within}, 0, all);
    return all;
}

std::optional<Part> Place::firstIn(const Outline &outline, const Part &within) const
{
    const std::vector<Found> all = allIn(outline, within);
    return all.empty() ? std::nullopt : std::optional(all.front().part);
}

} // namespace tw::outline
