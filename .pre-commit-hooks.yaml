- id: benchpages-check
  name: check benchmark records
  entry: benchpages check
  args: [records]
  language: python
  # Ids, lineage and links are checked across files, so the whole folder is read each time.
  pass_filenames: false
  always_run: true
