latchkey_library(reports TIER authoring
    SOURCES
        chart.cpp chart.h
        proofreport.cpp proofreport.h
        proving.cpp proving.h
        tr.h
        verdicttext.cpp verdicttext.h
    PUBLIC latchkey::scenario
)
