"""The reader of Dassault Systèmes' 3DXML: a zip archive of XML files that describe a product."""
