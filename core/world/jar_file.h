#pragma once

#include "core/jar/jar.h"
#include "core/world/record_file.h"

namespace wj {

/// A record jar, with no meaning given to any field but its key and its free text.
class JarFile : public RecordFile
{
public:
    explicit JarFile(Jar jar) : m_jar(std::move(jar)) {}
    std::unique_ptr<RecordFile> clone() const override { return std::make_unique<JarFile>(*this); }

    const QByteArray &bytes() const override { return m_jar.bytes(); }
    int size() const override { return m_jar.size(); }
    ByteRange range(int index) const override { return m_jar[index].range(); }
    QString key(int index) const override;
    QString label(int index) const override { return text(index, keyField.toString()); }
    QList<FieldText> fields(int index) const override;
    QString text(int index, const QString &field) const override;
    std::optional<ByteRange> rangeOf(int index, const QString &field) const override;
    ByteRange proseRange(int index) const override { return m_jar[index].textRange(); }
    QList<ByteRange> sourcesOf(int index, const QString &field) const override;
    QByteArray missingLastLine(const QByteArray &version, const QByteArray &lineEnding) const override;
    const Jar &jar() const { return m_jar; }

    Applied apply(const Splices &splices) override { return {m_jar.apply(splices)}; }

private:
    Jar m_jar;
};

bool isTextField(QStringView name);

} // namespace wj
